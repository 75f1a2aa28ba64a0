"""Italian."""

from ontogrow.languages.cues import DefiningWords, LayoutWords, PropertyWords, RelationWords, StatementWords
from ontogrow.languages.notation import BARE_INITIAL, endings, forms, pairs, rules, spellings, words
from ontogrow.languages.record import CountedPhrases, Labels, Language, Morphology, Translation

# The stems of irregular past participles.
_STRONG = rules("""
    mess>mettere press>primere cess>cedere cuss>cutere moss>muovere ss>ggere s>dere,ndere,gere rs>rrere
    post>porre,pondere chiest>chiedere mast>manere vist>vedere ost>ondere lt>gliere,lgere,lvere
    nt>ngere,ncere,mere dott>durre tratt>trarre fatt>fare dett>dire critt>crivere rott>rompere tt>ggere,gere
    ert>rire rt>rgere scoss>scuotere lut>lvere ciut>cere issut>ivere stint>stinguere datt>digere
""")

_PARTICIPLES = " ".join(f"{stem}{vowel}>{verb}" for stem, verb in _STRONG for vowel in "oaie")

_DEFINITIONS = DefiningWords(
    called=words("""
        chiamato chiamata chiamati chiamate detto detta detti dette denominato denominata denominati
        denominate noto_come nota_come noti_come note_come conosciuto_come conosciuta_come
    """),
    is_called=words("""
        si_chiama si_chiamano si_dice si_dicono dicesi prende_il_nome_di prendono_il_nome_di
        si_definisce si_definiscono
    """),
    we_call=words("chiamiamo definiamo chiameremo"),
    means=words("""
        significa significano designa denota si_intende si_intendono s'_intende s'_intendono
        è_definito_come è_definita_come sono_definiti_come sono_definite_come si_definisce_come
        si_riferisce_a si_riferisce_al si_riferisce_alla si_riferisce_all' intendiamo
    """),
    describes=words("""
        descrive indica rappresenta rappresentano consiste consistono si_verifica_quando si_ha_quando
         è_costituito_da è_costituita_da è_composto è_composta esprime
    """),
    by=words("per con"),
    also=words("anche talvolta altrimenti pure"),
    that_is=words("cioè ossia vale_a_dire"),
    stands_for=words("sta_per abbreviazione_di acronimo_di sigla_di"),
    includes=words("comprendono includono"),
    classified=words("si_distinguono_in classificati_in classificate_in si_classificano_in"),
    clause_openers=words("mentre ricordiamo_che ;"),
    term_nouns=words("termine parola espressione"),
    sorts=words("tipo tipologia sorta genere categoria classe forma varietà specie"),
    examples=words("esempio"),
    values=words("valori"),
    empty_nouns=words("cosa modo esempio termine nome parola parte risultato"),
    standing_nouns=words("""
        successore predecessore equivalente contrario opposto acronimo abbreviazione sigla
    """),
    universals=words("ogni qualsiasi qualunque ciascun ciascuna"),
    demonstratives=words("questo questa questi queste quest' ciò tale tali"),
    pronouns=words("esso essa essi esse"),
    operators=words("""
        diviso divisa moltiplicato moltiplicata meno_il meno_la meno_le per_unità
    """),
    one=words("uno una"),
    another=words("altro altra"),
    judging_adjectives=words("""
        grosso buono migliore cattivo peggiore importante essenziale cruciale vitale grave serio utile
        ottimo ideale perfetto interessante difficile facile bello vero stesso enorme
    """),
    judging_nouns=words("""
        problema sfida preoccupazione priorità errore successo minaccia argomento idea scelta ragione
        eccezione vantaggio svantaggio necessità questione disastro
    """),
    similes=words("come simile analogo"),
    was=words("era erano fu"),
    occasions=words("esempio caso scenario qui ora oggi ieri figura esercizio supponiamo"),
    notices=words("""
        nota attenzione avvertenza consiglio esempio figura tabella passo fonte risposta domanda
        soluzione riassunto capitolo sezione esercizio nb
    """),
    connectives=words("""
        tuttavia quindi dunque infine poi però inoltre infatti invece pertanto per_esempio
        ad_esempio al_contrario
    """),
    conjunctions=words("e ma quindi dunque tuttavia ricordiamo_che"),
    contrasts=words("mentre"),
    figures=words("figura fig. tabella capitolo sezione equazione allegato vedi cfr."),
    as_shown=words("come_mostra come_mostrato_in come_illustrato_in come_indicato_in"),
    speakers=words("io noi voi nostro nostra vostro vostra"),
    qualifiers=words("se quando ma sebbene tuttavia perché anche spesso quindi salvo"),
    superlatives=words("più migliore"),
    auxiliaries=words("ha hanno"),
    hedges=words("può possono potrebbe deve devono dovrebbe era erano fu sarà saranno stato"),
)

_LAYOUT = LayoutWords(("il", "al", "della", "di"), (), (), "pagina", "di")

_PROPERTIES = PropertyWords(("è", "sono"), "da", ("parte di", "fa parte di"), ("ha parte", "ha come parte"))

_RELATIONS = RelationWords(
    roles=words("a con contro da di dopo durante fra in per presso secondo senza sopra sotto su tra verso"),
    linking_verbs=words("""
        includere contenere comprendere consistere associare trovare permettere consentire fornire
        rappresentare indicare esistere riguardare costituire prevedere definire
    """),
    opposites="""
        aumentare accrescere alzare salire | diminuire ridurre abbassare scendere
        stimolare favorire autorizzare | inibire bloccare impedire vietare
        iniziare cominciare aprire | fermare finire terminare chiudere
        aggiungere creare | togliere rimuovere eliminare distruggere
        comprare acquistare | vendere alienare
        inviare dare pagare | ricevere
        accettare approvare | rifiutare respingere
        vincere guadagnare | perdere
        spingere | tirare
        scaldare | raffreddare
    """,
    negating_prefixes=("s", "dis", "de"),
    opposed_prefixes=(("in", "e"), ("im", "es"), ("in", "es"), ("in", "de"), ("sopra", "sotto")),
)

_STATEMENTS = StatementWords(
    conditionals=words("se qualora purché ove"),
    occasions=words("quando finché allorché dopo prima"),
    supposing=words("supporre immaginare supponiamo immaginiamo"),
    unreal=words(""),
    hedges=words("dovere"),
    futures=words(""),
    illustrating=words("figura immagine qui"),
    near_negators=words("raramente"),
    factives=words("mostrare notare sapere ricordare significare rivelare dimostrare"),
    persons=words("io noi voi tu nostro nostra vostro vostra"),
    stand_in=("riceve", "ricevono"),
    enablers=words("""
        potere dovere servire permettere consentire aiutare contribuire cominciare continuare provvedere
        responsabile capace incaricato occupare
    """),
    passive_enablers=words("usare utilizzare impiegare progettare destinare incaricare tenere"),
    purposes=words("ruolo funzione scopo compito"),
    means=words(""),
    agentive=words("da"),
    manners=words(""),
    singular_pronouns=words("esso essa egli ella"),
    plural_pronouns=words("essi esse"),
    feminine_pronouns=words("essa esse ella"),
    masculine_pronouns=words("esso essi egli"),
    pointers=words("""
        questo questa questi queste quest' quel quello quella quei quegli quelle tale tali altro altra
        altri altre
    """),
    naming=words("chiamato chiamata chiamati chiamate detto detta detti dette denominato denominata"),
    adjuncts=words("durante dopo prima nonostante secondo senza entro come fino salvo oltre tra fra"),
    goals=words("a come da di con"),
    hindering=words(""),
    labile=words("""
        collegare_a connettere_a attaccare_a fissare_a legare_a associare_a derivare_da trasformare_in
        convertire_in
    """),
    agentless=words("caratterizzare distinguere"),
    idioms=words("dare_luogo_a dare_origine_a"),
    locating=words("situare trovare localizzare ubicare collocare contenere"),
    inside=words("in dentro"),
    upon=words("su"),
    located="situare in",
    empty_verbs=words("""
        essere fare dire vedere chiamare significare sapere descrivere spiegare illustrare mostrare
        sembrare volere trattare_di pensare considerare
    """),
    part_nouns=words("""
        parte componente costituente porzione suddivisione divisione sezione segmento elemento pezzo
        ingrediente modulo compartimento organo
    """),
    compound_parts=words(""),
    announcing=words("segue seguenti"),
    region_nouns=words("regione strato zona struttura lobo estremità"),
    sides=words("lato superficie parete fondo base cima bordo centro interno"),
    whole_verbs=words("""
        comporre_di consistere_di consistere_in constare_di dividere_in suddividere_in articolare_in
    """),
    whole_passives=words("""
        comporre_di comporre_da costituire_da costituire_di formare_da fare_di dividere_in suddividere_in
    """),
    part_verbs=words("comporre costituire"),
    forming=words("fare formare costituire"),
    including=words("comprendere includere"),
    having=words("avere contenere possedere"),
)

ITALIAN = Language(
    code="it",
    morphology=Morphology(
        infinitive=("are", "ere", "ire", "rre"),
        verb_endings=endings(f"""
            iscono>ire iscano>ire isce>ire isca>ire isci>ire ato>are ata>are ati>are ate>are ito>ire ita>ire
            iti>ire ite>ire uto>ere,ire uta>ere,ire uti>ere,ire ute>ere,ire ete>ere ando>are endo>ere,ire
            ante>are anti>are ente>ere,ire enti>ere,ire ava>are avano>are eva>ere evano>ere iva>ire
            ivano>ire ò>are arono>are ì>ire irono>ire erà>are,ere eranno>are,ere erebbe>are,ere
            erebbero>are,ere irà>ire iranno>ire irebbe>ire cherà>care gherà>gare asse>are assero>are
            esse>ere essero>ere isse>ire issero>ire iamo>are,ere,ire,iare chi>care ghi>gare chino>care
            ghino>gare pone>porre ponga>porre pongono>porre pongano>porre ponete>porre duce>durre duca>durre
            ducono>durre trae>trarre traggono>trarre tiene>tenere tengono>tenere tenga>tenere viene>venire
            vengono>venire venga>venire ano>are,ere,ire ono>ere,ire ino>are,iare a>are,ere,ire e>ere,ire
            i>ere,ire,are,iare o>are,ere,ire ar>are er>ere ir>ire or>orre ur>urre lga>lere lgono>lere
            siede>sedere siedono>sedere drò>dere drà>dere tieni>tenere pongo>porre
        {_PARTICIPLES}
        """),
        past_participles=endings("""
            are>ato ere>uto,iuto,to ire>ito,uto dere>so,sto,sso ndere>so,sto ttere>sso gere>to ggere>tto
            gliere>lto vere>tto,sso,to rere>so imere>esso mere>nto cere>to rire>erto rre>sto,tto urre>otto
        """),
        present_participles=endings("are>ando ere>endo ire>endo rre>nendo,cendo,endo"),
        imperative_endings=endings("""
            are>are ere>ere ire>ire rre>rre ate>are ete>ere ite>ire isci>ire tieni>tenere a>are i>ere,ire
            ar>are er>ere ir>ire
        """),
        plural_endings=endings("chi>co ghi>go ii>io i>e,o,io,a"),
        feminine_endings=endings("che>ca ghe>ga ce>cia ge>gia e>a i>e,o,a"),
        clitics=("si", "lo", "la", "li", "le", "ne", "gli", "ci", "vi", "mi", "ti", "sene", "glielo"),
        sure_imperatives=("are", "ere", "ire", "rre", "ete"),
        irregular_imperatives=forms(fare="fate fai"),
        participle_endings=tuple(stem + vowel for stem in ("at", "it", "ut") for vowel in "oaie"),
        plurals=forms(
            uomo="uomini",
            uovo="uova",
            paio="paia",
            braccio="braccia",
            dito="dita",
            centinaio="centinaia",
            migliaio="migliaia",
        ),
        irregular=forms(
            essere="è sono sia siano era erano fu furono sarà saranno stato stata stati state",
            avere="ha hanno ho hai abbiamo abbia abbiano ebbe avrà avranno avrebbe",
            fare="fa fanno fai fate faccia facciano fatto fatta fatti fatte facendo fece farà",
            dare="dà danno dia diano dato data dati date diede",
            dire="dice dicono detto detta detti dette disse",
            dovere="deve devono debbono debba debbano devi",
            potere="può possono possa possano puoi",
            volere="vuole vogliono voglia",
            cuocere="cotto cotta cotti cotte",
        ),
        pluralising=spellings("uomo>uomini io>i,ii o>i,hi a>e,he,i e>i"),
        third_person=spellings("^avere>ha are>a enere>iene ere>e ire>e,isce"),
        regular_forms=endings("""
            are>a,o,i,ato,ata,ati,ate,ano ere>e,o,i,a,uto,uta,uti,ute ire>e,o,i,a,ito,ita,iti,ite
        """),
    ),
    head_first=True,
    drops_subjects=True,
    articles=words("il lo la l' i gli le un uno una un'"),
    indefinites=words("un uno una un'"),
    of=words("di"),
    linking=words("di da a"),
    complex_prepositions=words("fino_a sino_a insieme_con insieme_a"),
    contractions=forms(
        di="d' del dello della dell' dei degli delle",
        a="ad al allo alla all' ai agli alle",
        da="dal dallo dalla dall' dai dagli dalle",
        con="col coi",
        su="sul sullo sulla sull' sui sugli sulle",
        **{"in": "nel nello nella nell' nei negli nelle"},
    ),
    vague=words("""
        altro tale stesso medesimo proprio solo certo vario diverso numeroso molto poco tutto primo secondo
        terzo ultimo prossimo precedente seguente successivo restante rimanente presente detto predetto
        suddetto eventuale ulteriore relativo rispettivo singolo buono migliore bello vero
    """),
    ranking=words("primo secondo terzo"),
    copulas=words("essere diventare divenire sembrare"),
    modals=words("potere dovere"),
    intransitives=words("""
        andare venire arrivare partire nascere morire cadere restare rimanere diventare divenire avvenire
        intervenire entrare uscire tornare accadere sorgere decorrere scadere durare crescere mancare
        occorrere esistere
        valere spettare bastare
    """),
    relatives=words("che quale quali"),
    circumstances=words("modo maniera ragione"),
    object_pronouns=words("lo la li le l'"),
    verbal_prepositions=words("salvo salva salvi salve"),
    of_verbs=words("""
        parlare disporre godere rispondere beneficiare usufruire soffrire mancare dubitare discutere
        trattare abusare approfittare profittare necessitare vivere decidere conoscere giudicare
    """),
    partitive_articles=words("del dello della dell' dei degli delle"),
    adverbs=words("ivi altresì nonché ii iii iv"),
    negators=words("non mai senza né"),
    negative_determiners=words("nessun nessuno nessuna nessun'"),
    restrictives=words("solo soltanto solamente"),
    alternatives=words("o né"),
    contrasts=words("ma"),
    sequence=words("poi"),
    measures=words("""
        cucchiaio cucchiaino cucchiaiata tazza bicchiere pizzico manciata goccia filo fetta pezzo spicchio
        rametto bustina scatola bottiglia mestolo decina dozzina ventina centinaio migliaio milione miliardo
        paio quantità serie tonnellata
    """),
    partitives=words("metà terzo quarto resto maggioranza % po' alcuni alcune ciascuno"),
    kinds=words("tipo sorta genere specie varietà forma categoria"),
    times=words("""
        secondo minuto min ora giorno giornata notte settimana mese anno decennio secolo volta istante
        momento mattina sera pomeriggio lunedì martedì mercoledì giovedì venerdì sabato domenica gennaio
        febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre
    """),
    units=words("""
        grado ° metro centimetro millimetro chilometro mm cm km grammo chilogrammo chilo etto g gr kg mg
        litro millilitro ml cl dl l % nm
    """),
    openers=words("poi quindi infine ora intanto e ed o non mai sempre"),
    imperative_frame="Voi dovete prendere",
    example_cues={
        "such as": words("come quali"),
        "including": words(
            "tra_cui fra_cui compreso compresa compresi comprese inclusi incluse in_particolare"
        ),
        "for example": words("ad_esempio per_esempio"),
    },
    others=words("altro altra altri altre"),
    defining=words("è sono"),
    relational=words("""
        cosa modo parte esempio risultato ragione causa problema questione fattore aspetto caso segno idea
        elemento priorità fonte nome
    """),
    function_words=words("""
        ai alla anche che dal dalla degli dei dell della delle di ed essere gli nel nella più può sono è
    """),
    prepositions=words("""
        a ad agli ai al all' alla alle allo con contro d' da dai dal dall' dalla degli dei del dell' della
        delle dello di fra in nei nel nell' nella per senza su sul sull' sulla tra
    """),
    conjunctions=words("& e ed o"),
    privatives=words("""
        ex falsa falso finta finto futuro mancata mancato presunta presunto pseudo quasi
    """),
    placeholders=words("""
        agosto altro aprile art articolo aspetto base bisogno bordo capitolo carico caso cima comma
        confronto corso cosa dicembre esempio fatto favore febbraio figura fine gennaio giugno inizio lato
        livello luglio luogo maggio mancanza maniera marzo mezzo modo motivo novembre numero ordine ottobre
        pagina paragrafo parte punto ragione riguardo risultato roba scopo seguito senso settembre sezione
        tempo totale
    """),
    descriptive=words("""
        attuale enorme grande grossa grosso ideale importante maggiore necessaria necessario nuova nuovo
        opportuna opportuno particolare piccola piccolo possibile principale recente semplice specifica
        specifico tipica tipico vecchia vecchio
    """),
    general_nouns=words("""
        accesso ambito analisi applicazione approccio argomento aspetto assenza attività aumento azione
        bisogno calcolo cambiamento capacità caratteristica categoria causa circostanza colonna combinazione
        componente comportamento concetto conclusione condizione confronto conoscenza conseguenza contenuto
        contesto creazione criterio curva data dato decisione definizione descrizione dettaglio differenza
        difficoltà diminuzione direzione discussione durata effetto elemento equazione esistenza esperienza
        evento fase fattore forma formula funzionamento funzione gestione grado gruppo idea immagine impatto
        importanza influenza informazione insieme introduzione ipotesi limite linea lista luogo macchina
        mancanza materia meccanismo metodo mezzo miglioramento misura modalità modello mondo movimento natura
        nome obiettivo oggetto operazione opzione osservazione parametro percentuale periodo persona piano
        posizione possibilità pratica presenza principio problema procedura processo progetto qualità quantità
        questione regola relazione ricerca risorsa risposta ruolo scelta schema scopo serie sistema situazione
        soluzione spiegazione stato stima storia strategia strumento struttura studio svantaggio sviluppo
        tabella tecnica tempo tendenza teoria unità uso utente utilizzo valore vantaggio variabile variazione
        versione
    """),
    general_modifiers=words("""
        adeguato alto ampio annuale apparente approssimativo associato assoluto basso breve calcolato classico
        completo complesso comune considerato corrispondente costante debole definito determinato dettagliato
        difficile disponibile efficace elevato esatto esistente essenziale estremo eventuale facile finale
        forte frequente futuro generale globale identico immediato indicato inferiore iniziale interessante
        lento locale lungo massimo medio mensile minimo moderno normale notevole originale osservato ottenuto
        perfetto potenziale precedente presente previsto proposto rapido raro regolare relativo richiesto
        risultante scelto speciale stabilito standard stimato successivo sufficiente superiore totale
        tradizionale uguale unico utile utilizzato vero
    """),
    wholes=words("combinazione composto insieme"),
    general_verbs=words("""
        andare avere dare dire diventare dovere essere fare mettere potere prendere rendere sembrare stare
        tenere usare venire volere
    """),
    parser="it_core_news_md",
    parser_licence="CC BY-NC-SA 3.0, which forbids commercial use",
    embedder="paraphrase-multilingual-MiniLM-L12-v2",
    translation=Translation(
        wordnet="ita",
        prepositions=pairs("""
            a:to attraverso:through come:as con:with contro:against da:from davanti:before dentro:inside
            di:of dietro:behind dopo:after durante:during entro:within fino:until fra:between in:in
            lungo:along mediante:through nonostante:despite oltre:beyond per:for presso:at prima:before
            secondo:under senza:without sopra:above sotto:under su:on tra:between tramite:through
            verso:toward
        """),
    ),
    spelling_variants=(BARE_INITIAL,),
    counted_phrases=CountedPhrases(
        singular="un una il la",
        before_vowel="un un' l'",
        plural="i gli le",
        vowels="aeiouàâéèêîôœh",
        determiners="del dello della dell' dei degli delle questo questa questi queste ogni",
        auxiliaries="ha hanno aveva avevano può possono deve devono non",
        fused={
            f"{preposition} {article}": stem + ending
            for preposition, stem in pairs("a:a da:da di:de in:ne su:su").items()
            for article, ending in pairs("il:l lo:llo la:lla l':ll' i:i gli:gli le:lle").items()
        },
    ),
    labels=Labels(
        either="o",
        role="cosa che si può {}",
        other_verbs="altri verbi",
        prepositional_verbs="verbi con preposizione",
        broad_kinds={
            "anatomy": ("struttura",),
            "device": ("dispositivo", "apparecchio"),
            "discipline": ("disciplina", "scienza"),
            "disorder": ("disturbo", "patologia"),
            "document": ("documento",),
            "food": ("alimento",),
            "idea": ("concetto", "nozione"),
            "method": ("metodo", "tecnica"),
            "object": ("oggetto",),
            "organism": ("organismo",),
            "organization": ("ente", "organizzazione"),
            "period": ("periodo",),
            "person": ("persona",),
            "phenomenon": ("fenomeno",),
            "process": ("attività", "processo"),
            "quantity": ("quantità", "grandezza"),
            "software": ("software",),
            "state": ("stato", "condizione"),
            "substance": ("sostanza", "materiale"),
            "unit": ("unità",),
        },
    ),
    definitions=_DEFINITIONS,
    layout=_LAYOUT,
    properties=_PROPERTIES,
    relations=_RELATIONS,
    statements=_STATEMENTS,
)
