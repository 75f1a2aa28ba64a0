"""French."""

from ontogrow.languages.record import (
    BARE_INITIAL,
    CountedPhrases,
    Labels,
    Language,
    Morphology,
    Translation,
    endings,
    forms,
    pairs,
    spellings,
    words,
)

# Nouns whose singular ends as the plural of another word would.
_INVARIABLE = sorted(
    words("mois fois cours fonds pays cas bois pois frais fils sens dos vers vis avis os gens tas")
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
    ),
)
