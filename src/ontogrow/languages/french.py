"""French."""

from ontogrow.languages.cues import DefiningWords, LayoutWords, PropertyWords, RelationWords, StatementWords
from ontogrow.languages.notation import BARE_INITIAL, endings, forms, pairs, spellings, words
from ontogrow.languages.record import CountedPhrases, Labels, Language, Morphology, Translation

# Nouns whose singular ends as the plural of another word would.
_INVARIABLE = sorted(
    words("mois fois cours fonds pays cas bois pois frais fils sens dos vers vis avis os gens tas")
)

_DEFINITIONS = DefiningWords(
    called=words("""
        appelé appelée appelés appelées nommé nommée nommés nommées dénommé dénommée dénommés dénommées
        dit dite dits dites baptisé baptisée connu_sous_le_nom_de connue_sous_le_nom_de
        connus_sous_le_nom_de connues_sous_le_nom_de connu_sous_le_nom_d' connue_sous_le_nom_d'
        qu'_on_appelle que_l'_on_appelle qu'_on_nomme que_l'_on_nomme
    """),
    is_called=words("s'_appelle s'_appellent se_nomme se_nomment porte_le_nom_de prend_le_nom_de"),
    we_call=words("""
        on_appelle on_nomme on_définit nous_appelons nous_appellerons on_appellera on_entend_par
        on_désigne_par on_désigne_sous_le_nom_de
    """),
    means=words("""
        désigne désignent signifie signifient s'_entend_de s'_entend_comme s'_entend_d' on_entend
        est_défini_comme est_définie_comme sont_définis_comme sont_définies_comme se_définit_comme
        est_défini_par est_définie_par se_définit_par fait_référence_à fait_référence_au se_réfère_à
        il_faut_entendre
    """),
    describes=words("""
        décrit représente représentent mesure consiste consistent correspond correspondent caractérise
        se_produit_lorsque se_produit_quand se_compose est_constitué est_constituée est_composé
        est_composée exprime
    """),
    by=words("par"),
    also=words("aussi également encore parfois autrement"),
    that_is=words("c'est-à-dire c'_est-à-dire c'_est_à_dire à_savoir"),
    stands_for=words("abréviation_de acronyme_de sigle_de"),
    includes=words("comprennent incluent"),
    classified=words("classés_en classées_en se_classent_en"),
    clause_openers=words("tandis_que tandis_qu' alors_que alors_qu' rappelons_que rappelons_qu' ;"),
    term_nouns=words("terme mot expression"),
    sorts=words("type sorte genre catégorie classe forme variété espèce famille"),
    examples=words("exemple"),
    values=words("valeurs"),
    empty_nouns=words("chose façon manière exemple terme nom mot partie résultat"),
    standing_nouns=words("""
        successeur prédécesseur équivalent contraire opposé acronyme abréviation sigle
    """),
    universals=words("tout toute chaque"),
    demonstratives=words("ce cet cette ces c' cela ceci celui-ci celle-ci ceux-ci celles-ci"),
    pronouns=words("il elle ils elles"),
    operators=words("""
        divisé_par divisée_par multiplié_par multipliée_par moins_le moins_la moins_les par_unité
    """),
    one=words("un une"),
    another=words("autre"),
    judging_adjectives=words("""
        gros bon meilleur mauvais pire important essentiel crucial vital grave sérieux utile excellent
        idéal parfait intéressant difficile facile beau vrai véritable majeur même seul énorme
    """),
    judging_nouns=words("""
        problème enjeu défi souci priorité erreur succès échec menace sujet idée choix raison exception
        avantage inconvénient atout chance nécessité fléau question catastrophe
    """),
    similes=words("comme semblable analogue"),
    was=words("était étaient fut"),
    occasions=words("exemple cas scénario ici maintenant aujourd'hui hier figure exercice supposons"),
    notices=words("""
        note remarque attention avertissement conseil exemple figure tableau étape source réponse
        question solution résumé chapitre section exercice nb photo
    """),
    connectives=words("""
        cependant ainsi donc enfin ensuite puis toutefois de_plus en_effet en_revanche
        par_contre par_exemple par_ailleurs en_outre de_même
    """),
    conjunctions=words("et mais or ainsi donc rappelons_que"),
    contrasts=words("tandis_que alors_que"),
    figures=words("figure fig. tableau chapitre section équation annexe voir cf."),
    as_shown=words("comme_le_montre comme_indiqué_dans comme_illustré_dans comme_indiqué_sur"),
    speakers=words("je nous vous notre votre nos vos"),
    qualifiers=words("si quand lorsque mais bien_que contrairement cependant car aussi souvent donc"),
    superlatives=words("plus meilleur meilleure"),
    auxiliaries=words("a ont"),
    hedges=words("peut peuvent pourrait doit doivent devrait était étaient fut sera seront été"),
)

_LAYOUT = LayoutWords(
    ("le", "les", "la", "du", "de", "des", "un", "une", "et"),
    ("et", "ou"),
    ("il", "ils", "elle", "elles", "être"),
    "page",
    "sur",
)

_PROPERTIES = PropertyWords(("est", "sont"), "par", ("partie de", "fait partie de"), ("a pour partie",))

_RELATIONS = RelationWords(
    roles=words(
        "à après avant avec chez contre dans de depuis en "
        "entre par parmi pendant pour sans selon sous sur vers"
    ),
    linking_verbs=words("""
        inclure contenir comprendre comporter consister associer situer trouver permettre fournir
        représenter indiquer exister concerner constituer présenter définir
    """),
    opposites="""
        augmenter accroître élever maximiser | diminuer réduire baisser abaisser minimiser
        stimuler favoriser autoriser | inhiber bloquer empêcher interdire
        commencer démarrer ouvrir | arrêter finir terminer fermer
        ajouter créer | retirer supprimer enlever détruire
        acheter | vendre
        prêter | emprunter
        envoyer donner payer | recevoir
        accepter approuver | rejeter refuser
        gagner | perdre
        pousser | tirer
        chauffer | refroidir
    """,
    negating_prefixes=("dé", "dés", "mé"),
    opposed_prefixes=(
        ("in", "ex"),
        ("im", "ex"),
        ("en", "dé"),
        ("em", "dé"),
        ("ac", "dé"),
        ("sur", "sous-"),
    ),
)

_STATEMENTS = StatementWords(
    conditionals=words("si s'il s'ils"),
    occasions=words("quand lorsque lorsqu' dès tant après avant"),
    supposing=words("supposer imaginer supposons imaginons"),
    unreal=words(""),
    hedges=words("devoir"),
    futures=words(""),
    illustrating=words("figure image ici ci-dessus ci-dessous"),
    near_negators=words("rarement guère"),
    factives=words("montrer noter savoir rappeler signifier révéler démontrer constater"),
    persons=words("je j' nous vous tu notre nos votre vos"),
    stand_in=("reçoit", "reçoivent"),
    enablers=words("""
        pouvoir devoir servir permettre aider contribuer commencer continuer responsable capable chargé
        charger destiné
    """),
    passive_enablers=words("utiliser employer concevoir destiner charger"),
    purposes=words("rôle fonction but mission tâche"),
    means=words("en"),
    agentive=words("par"),
    manners=words("défaut définition hasard accident erreur convention exemple conséquent"),
    singular_pronouns=words("il elle"),
    plural_pronouns=words("ils elles"),
    feminine_pronouns=words("elle elles"),
    masculine_pronouns=words("il ils"),
    pointers=words("ce cet cette ces tel telle tels telles autre autres"),
    naming=words("appelé appelée appelés appelées nommé nommée nommés nommées dénommé dénommée"),
    adjuncts=words(
        "pendant durant après avant depuis dès malgré selon sans lors comme jusque grâce entre parmi"
    ),
    goals=words("à en comme de avec"),
    hindering=words(""),
    labile=words("""
        relier_à rattacher_à attacher_à fixer_à fixer_sur connecter_à lier_à associer_à dériver_de
        transformer_en convertir_en
    """),
    agentless=words("diviser multiplier caractériser distinguer"),
    idioms=words("donner_lieu_à prendre_part_à"),
    locating=words("situer trouver localiser loger contenir"),
    inside=words("dans en"),
    upon=words("sur"),
    located="situer dans",
    empty_verbs=words("""
        être faire dire voir appeler nommer signifier savoir décrire expliquer illustrer montrer sembler
        vouloir falloir agir_de penser considérer
    """),
    part_nouns=words("""
        partie composant composante constituant portion subdivision division section segment élément
        pièce ingrédient module compartiment organe
    """),
    compound_parts=words(""),
    announcing=words("suit suivants suivantes"),
    region_nouns=words("région couche zone structure lobe extrémité"),
    sides=words("côté surface paroi fond base sommet bord centre milieu intérieur"),
    whole_verbs=words("composer_de constituer_de consister_en diviser_en subdiviser_en décomposer_en"),
    whole_passives=words("""
        composer_de constituer_de former_de faire_de diviser_en subdiviser_en constituer_par composer_par
    """),
    part_verbs=words("composer constituer"),
    forming=words("faire former constituer"),
    including=words("comprendre inclure comporter regrouper"),
    having=words("avoir contenir posséder renfermer"),
)

FRENCH = Language(
    code="fr",
    morphology=Morphology(
        infinitive=("er", "ir", "re", "ïr"),
        verb_endings=endings("""
            issent>ir,ître issez>ir,ître issons>ir issant>ir,ître issait>ir,ître issaient>ir isse>ir
            uisent>uire uisez>uire uisant>uire uit>uire,uivre uite>uire uits>uire uites>uire gnez>ndre
            gnent>ndre gnant>ndre int>indre çoit>cevoir çoivent>cevoir çu>cevoir çue>cevoir çus>cevoir
            çues>cevoir ert>rir erte>rir erts>rir ertes>rir mis>mettre mise>mettre mises>mettre pris>prendre
            prise>prendre prises>prendre prennent>prendre prenez>prendre crit>crire crite>crire crits>crire
            crites>crire crivent>crire inte>indre ints>indre intes>indre èrera>érer èdera>éder ègera>éger
            ète>eter,éter ève>ever ène>ener ère>érer ède>éder ège>éger èle>eler,éler èche>écher aît>aître
            u>aître ient>enir iennent>enir ienne>enir oie>oyer oient>oyer uie>uyer uient>uyer aie>ayer
            elle>eler ellent>eler ette>eter ettent>eter çons>cer çant>cer çait>cer geons>ger geant>ger
            geait>ger eraient>er erait>er eront>er era>er erons>er erez>er èrent>er iraient>ir irait>ir
            iront>ir ira>ir raient>re rait>re ront>re ra>re aient>er,re,ir ait>er,re,ir ais>er,re,ir
            ant>er,re,ir ons>er,re,ir ez>er,re,ir ent>er,re,ir ées>er ée>er és>er é>er es>er e>er,re,ir a>er
            ies>ir ie>ir is>ir,ire it>ir,ire i>ir ues>re,ir ue>re,ir us>re,ir u>re,ir d>dre ds>dre t>tre,ir
        """),
        past_participles=endings("""
            er>é ir>i,u rir>ert érir>is re>u,t,s,i ndre>nt endre>is ettre>is aître>u oir>u cevoir>çu ïr>ï
        """),
        present_participles=endings("""
            er>ant,eant cer>çant ir>issant,ant re>ant,sant,vant ndre>gnant,nant ître>ssant oir>ant,oyant
            ïr>ïssant
        """),
        imperative_endings=endings("""
            er>er ir>ir re>re issez>ir,ître uisez>uire gnez>ndre prenez>prendre crivez>crire ez>er,re,ir
        """),
        plural_endings=endings("eaux>eau aux>al,ail,au eux>eu oux>ou s>"),
        sure_imperatives=("ez", "er", "ir", "re"),
        irregular_imperatives=forms(faire="faites", boire="buvez", saler="salez", fondre="fondez"),
        participle_endings=("é", "ée", "és", "ées"),
        plurals=forms(œil="yeux", ciel="cieux") | {word: word for word in _INVARIABLE},
        irregular=forms(
            être="est sont était étaient été soit soient soyez suis sommes êtes sera seront serait fut",
            avoir="a ont ai as avons avez avait avaient eu ait aient ayez ayant aura auront aurait",
            faire="fait faite faits faites font fais faisons faisant faisait fasse fera feront ferait",
            aller="va vont vais ira iront irait",
            dire="dit dite dits dites disent",
            voir="voit vois voient voyez vu vue vus vues verra",
            prendre="pris prise prises prenez prennent prenant",
            mettre="mis mise mises",
            naître="né née nés nées naquit",
            asseoir="assis assise assises",
            plaire="plu plaît",
            boire="buvez boit boivent bu",
            inclure="inclus incluse incluses",
        ),
        pluralising=spellings(r"([sxz])>\1 al>aux,als ail>ails,aux >s,x"),
        third_person=spellings("^avoir>a yer>ye,ie er>e enir>ient ir>it re>,t"),
        regular_forms=endings("er>e,es,é,ée,és,ées,ant ir>i,ie,is,ies,it re>t,te,ts,tes,u,ue,us,ues"),
    ),
    head_first=True,
    drops_subjects=False,
    articles=words("le la les l' un une des du"),
    indefinites=words("un une"),
    of=words("de"),
    linking=words("de à en"),
    complex_prepositions=words("à_travers à_partir"),
    contractions=forms(de="d' du des", à="au aux a", jusque="jusqu'"),
    vague=words("""
        autre tel même seul certain plusieurs nombreux divers différent tout premier deuxième second
        troisième dernier prochain précédent suivant restant présent dit ledit susmentionné éventuel
        supplémentaire bon meilleur mauvais beau véritable vrai quelque moindre multiple respectif
    """),
    ranking=words("premier deuxième second troisième multiple"),
    copulas=words("être devenir sembler paraître demeurer"),
    modals=words("pouvoir devoir aller venir"),
    intransitives=words("""
        aller venir arriver partir naître mourir décéder tomber rester devenir revenir intervenir survenir
        parvenir entrer apparaître régner exister durer
    """),
    reporting_verbs=words("""
        dire déclarer affirmer assurer indiquer expliquer préciser ajouter souligner estimer rapporter
        raconter confier répondre réagir commenter conclure résumer rappeler écrire noter déplorer regretter
    """),
    relatives=words("que qu' qui lequel laquelle lesquels lesquelles"),
    circumstances=words("façon manière raison"),
    object_pronouns=words("le la les l' -le -la -les"),
    verbal_prepositions=words("issu issue issus issues concernant suivant"),
    light_verbs=words("avoir faire prendre donner rendre tenir mettre porter"),
    of_verbs=words("""
        parler dépendre bénéficier disposer agir sortir profiter souffrir provenir manquer relever résulter
        découler émaner jouir douter rêver discuter témoigner changer traiter décider hériter dater vivre
        descendre disparaître démissionner répondre débattre convenir user abuser différer dériver servir
    """),
    partitive_articles=words("du des la l'"),
    adverbs=words("c'est-à-dire est-à-dire plusieurs ci-dessus ci-dessous ci-après ca mme mmes dr"),
    negators=words("ne n' pas jamais sans ni"),
    negative_determiners=words("aucun aucune nul nulle"),
    restrictives=words("que qu' seulement uniquement"),
    alternatives=words("ou ni"),
    contrasts=words("mais"),
    sequence=words("puis"),
    measures=words("""
        cuillère cuiller cuillerée tasse verre bol pincée poignée goutte filet tranche morceau gousse brin
        sachet boîte bouteille pot louche dizaine douzaine quinzaine vingtaine trentaine quarantaine
        cinquantaine centaine millier million milliard paire quantité série multitude tonne
    """),
    partitives=words("""
        moitié tiers quart reste plupart majorité totalité ensemble % beaucoup peu plus moins trop assez
        certains chacun
    """),
    kinds=words("type sorte genre espèce variété forme catégorie"),
    times=words("""
        seconde minute min mn heure h jour journée nuit semaine mois an année décennie siècle fois instant
        moment matin soir après-midi week-end lundi mardi mercredi jeudi vendredi samedi dimanche janvier
        février mars avril mai juin juillet août septembre octobre novembre décembre
    """),
    units=words("""
        degré ° mètre centimètre millimètre kilomètre mm cm km gramme kilogramme kilo g gr kg mg litre
        millilitre centilitre ml cl dl l % nm
    """),
    openers=words("puis ensuite enfin alors et ou ne n' pas jamais bien toujours"),
    imperative_frame="Vous devez prendre",
    example_cues={
        "such as": words("tel_que telle_que tels_que telles_que tel_qu' telle_qu' tels_qu' telles_qu' comme"),
        "including": words("y_compris notamment en_particulier"),
        "for example": words("par_exemple"),
    },
    others=words("autre autres"),
    defining=words("est sont"),
    relational=words("""
        chose façon moyen partie exemple résultat raison cause problème question facteur aspect cas signe
        étape idée élément enjeu priorité domaine source nom chance
    """),
    function_words=words("""
        au aux avec ce cette dans des du elle est et les leur ou pas pour qui sont sur une à été être
    """),
    prepositions=words("""
        au aux avec contre d' dans de des du en entre par pour sans sous sur à
    """),
    conjunctions=words("& et ou"),
    privatives=words("""
        ancien ancienne ex factice fausse faux futur future prétendu prétendue pseudo quasi
    """),
    placeholders=words("""
        alinéa août aspect autre avril bas base besoin bord but cadre cas chapitre chose compte cours côté
        début décembre endroit exemple fait façon figure fin février haut janvier juillet juin lieu mai
        manière manque mars matière milieu moyen niveau nombre novembre objet octobre ordre page paragraphe
        part partie place point raison rapport résultat section sein sens septembre suite taille temps terme
        total truc égard
    """),
    descriptive=words("""
        actuel actuelle ancien ancienne approprié appropriée grand grande gros grosse idéal idéale important
        importante majeur majeure nouveau nouvel nouvelle nécessaire particulier particulière petit petite
        possible principal principale récent récente simple spécifique typique vieille vieux énorme
    """),
    general_nouns=words("""
        absence accès action activité amélioration analyse année application approche argument aspect
        augmentation avantage besoin but cadre calcul capacité caractéristique catégorie cause changement
        choix colonne combinaison comparaison comportement composant concept conclusion condition connaissance
        conséquence contenu contexte courbe création critère date décision définition degré description détail
        développement différence difficulté diminution direction discussion domaine donnée durée effet effort
        élément ensemble environnement équation estimation étape état étude événement évolution existence
        expérience explication facteur façon fonction fonctionnement forme formule gestion groupe histoire
        hypothèse idée image impact importance inconvénient influence information intérêt introduction lieu
        ligne limite liste machine majorité matière mécanisme mesure méthode mode modèle monde mouvement moyen
        nature nom objectif objet observation opération option outil paramètre pays performance période
        personne phase plan position possibilité pourcentage pratique présence principe problème procédure
        processus projet propriété qualité quantité question rapport recherche règle relation réponse
        ressource rôle schéma série situation solution source stratégie structure sujet système tableau tâche
        taux technique temps tendance test théorie travail unité usage utilisateur utilisation valeur variable
        variation version
    """),
    general_modifiers=words("""
        absolu adéquat annuel apparent approximatif associé bas bref calculé choisi classique commun complet
        complexe concerné considérable considéré constant correspondant courant court défini détaillé
        difficile disponible donné efficace égal élevé essentiel estimé étudié éventuel exact existant extrême
        facile faible final fort fréquent futur général global haut identique immédiat inférieur initial
        intéressant large lent local long maximal maximum mensuel minimal minimum moderne moyen normal observé
        obtenu ordinaire original parfait potentiel précédent présent prévu proche proposé rapide rare
        régulier requis résultant sérieux spécial standard suffisant supérieur total traditionnel unique utile
        utilisé vrai
    """),
    wholes=words("combinaison ensemble mélange"),
    general_verbs=words("""
        aller avoir devenir devoir dire donner faire falloir mettre pouvoir prendre rendre sembler tenir
        utiliser venir vouloir être
    """),
    parser="fr_core_news_md",
    parser_licence="LGPL-LR",
    embedder="paraphrase-multilingual-MiniLM-L12-v2",
    translation=Translation(
        wordnet="fra",
        prepositions=pairs("""
            à:to après:after avant:before avec:with chez:among comme:as contre:against dans:in de:from
            depuis:since derrière:behind dès:from devant:before durant:during en:in entre:between
            envers:toward jusque:until malgré:despite par:by parmi:among pendant:during pour:for
            sans:without selon:under sous:under sur:on vers:toward via:through
        """),
    ),
    spelling_variants=(BARE_INITIAL, ("œ", "oe"), (r"(..[^e])aux$", "${1}al"), (r"(...)[sx]$", "${1}")),
    counted_phrases=CountedPhrases(
        singular="un une le la",
        before_vowel="un une l'",
        plural="les des",
        vowels="aeiouàâéèêîôœh",
        determiners="du de d' ce cet cette ces son sa ses leur leurs notre nos votre vos mon ma mes",
        auxiliaries="a ont avait avaient va vont peut peuvent doit doivent ne n'",
        fused=pairs("à_le:au à_les:aux de_le:du de_les:des de_des:de de_un:d'un de_une:d'une"),
    ),
    labels=Labels(
        either="ou",
        role="chose que l'on peut {}",
        other_verbs="autres verbes",
        prepositional_verbs="verbes avec préposition",
        broad_kinds={
            "anatomy": ("structure",),
            "device": ("dispositif", "appareil", "équipement"),
            "discipline": ("discipline", "science"),
            "disorder": ("trouble", "affection", "pathologie"),
            "document": ("document",),
            "food": ("aliment",),
            "idea": ("concept", "notion"),
            "method": ("méthode", "technique"),
            "object": ("objet",),
            "organism": ("organisme",),
            "organization": ("organisation",),
            "period": ("période",),
            "person": ("personne",),
            "phenomenon": ("phénomène",),
            "process": ("processus", "activité"),
            "quantity": ("grandeur", "quantité"),
            "software": ("logiciel",),
            "state": ("état",),
            "substance": ("substance", "matière"),
            "unit": ("unité",),
        },
    ),
    definitions=_DEFINITIONS,
    layout=_LAYOUT,
    properties=_PROPERTIES,
    relations=_RELATIONS,
    statements=_STATEMENTS,
)
