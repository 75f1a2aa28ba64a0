"""French."""

from ontogrow.syntax.languages.record import Language, Morphology, endings, forms, words

FRENCH = Language(
    code="fr",
    name="French",
    model="fr_core_news_md",
    morphology=Morphology(
        infinitive=("er", "ir", "re", "ïr"),
        verb_endings=endings("""
            issent>ir,ître issez>ir,ître issons>ir issant>ir,ître issait>ir,ître issaient>ir isse>ir
            uisent>uire uisez>uire uisant>uire uit>uire,uivre uite>uire uits>uire uites>uire
            gnez>ndre gnent>ndre gnant>ndre int>indre ient>enir iennent>enir ienne>enir
            oie>oyer oient>oyer uie>uyer uient>uyer aie>ayer elle>eler ellent>eler ette>eter ettent>eter
            çons>cer çant>cer çait>cer geons>ger geant>ger geait>ger
            eraient>er erait>er eront>er era>er erons>er erez>er èrent>er iraient>ir irait>ir iront>ir ira>ir
            raient>re rait>re ront>re ra>re
            aient>er,re,ir ait>er,re,ir ais>er,re,ir ant>er,re,ir ons>er,re,ir ez>er,re,ir ent>er,re,ir
            ées>er ée>er és>er é>er es>er e>er,re,ir a>er
            ies>ir ie>ir is>ir,ire it>ir,ire i>ir ues>re,ir ue>re,ir us>re,ir u>re,ir d>dre ds>dre t>tre,ir
        """),
        verb_proofs=endings(
            "er>é,ez,ant ir>i,issant,ant,ez re>ant,ez,u,t,sant ndre>gnant ître>ssant oir>ant,u ïr>ï"
        ),
        order_endings=endings("""
            er>er ir>ir re>re issez>ir,ître uisez>uire gnez>ndre ez>er,re,ir
        """),
        plural_endings=endings("eaux>eau aux>al,ail,au eux>eu oux>ou s>"),
        sure_orders=("ez", "er", "ir", "re"),
        plurals=forms(œil="yeux", ciel="cieux"),
        irregular=forms(
            être="est sont était étaient été soit soient soyez suis sommes êtes sera seront serait fut",
            avoir="a ont ai as avons avez avait avaient eu ait aient ayez ayant aura auront aurait",
            faire="fait faite faits faites font fais faisons faisant faisait fasse fera feront ferait",
            aller="va vont vais ira iront irait",
            dire="dit dite dits dites disent",
            voir="voit vois voient voyez vu vue vus vues verra",
            prendre="pris prise prises prenez prennent prenant",
            mettre="mis mise mises",
            boire="buvez boit boivent bu",
            inclure="inclus incluse incluses",
        ),
    ),
    head_first=True,
    articles=words("le la les l' un une des du"),
    indefinites=words("un une"),
    of=words("de"),
    linking=words("de à en"),
    by=words("par"),
    contractions=forms(de="d' du des", à="au aux a", jusque="jusqu'"),
    vague=words("""
        autre tel même seul certain plusieurs nombreux divers différent tout premier deuxième second
        troisième dernier prochain précédent suivant restant présent dit ledit susmentionné éventuel
        supplémentaire bon meilleur mauvais beau véritable vrai quelque moindre multiple respectif
    """),
    copulas=words("être devenir sembler paraître demeurer"),
    modals=words("pouvoir devoir aller venir"),
    intransitives=words("""
        aller venir arriver partir naître mourir décéder tomber rester devenir revenir intervenir survenir
        parvenir entrer apparaître
    """),
    relatives=words("que qu' qui lequel laquelle lesquels lesquelles"),
    circumstances=words("façon manière raison"),
    object_pronouns=words("le la les l' -le -la -les"),
    particles=words(""),
    negators=words("ne n' pas jamais sans ni"),
    negative_determiners=words("aucun aucune nul nulle"),
    restrictives=words("que qu' seulement uniquement"),
    alternatives=words("ou ni"),
    contrasts=words("mais"),
    sequence=words("puis"),
    measures=words("""
        cuillère cuiller cuillerée tasse verre bol pincée poignée goutte filet tranche morceau gousse brin
        sachet boîte bouteille pot louche dizaine douzaine quinzaine vingtaine trentaine quarantaine
        cinquantaine centaine millier million milliard paire moitié tiers quart reste quantité série
        plupart majorité totalité ensemble multitude tonne %
    """),
    partitives=words(
        "moitié tiers quart reste plupart majorité totalité ensemble % beaucoup peu plus moins trop assez certains chacun"
    ),
    kinds=words("type sorte genre espèce variété forme catégorie"),
    times=words("""
        seconde minute min mn heure h jour journée nuit semaine mois an année décennie siècle fois instant
        moment matin soir après-midi week-end lundi mardi mercredi jeudi vendredi samedi dimanche
    """),
    units=words("""
        degré ° mètre centimètre millimètre kilomètre mm cm km gramme kilogramme kilo g gr kg mg litre
        millilitre centilitre ml cl dl l % nm
    """),
    openers=words("puis ensuite enfin alors et ou ne n' pas jamais bien toujours"),
    order_frame="Vous devez prendre",
    order_article="",
    example_cues={
        "such as": words("tel_que telle_que tels_que telles_que tel_qu' telle_qu' tels_qu' telles_qu' comme"),
        "including": words("y_compris notamment en_particulier"),
        "for example": words("par_exemple"),
    },
    others=words("autre autres"),
    defining=words("est sont"),
    relational=words("""
        chose façon moyen partie exemple résultat raison cause problème question facteur aspect cas signe étape
        idée élément enjeu priorité
    """),
)
