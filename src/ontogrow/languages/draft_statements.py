"""The words that tell what a sentence asserts. A verb is its lemma, with any particle or preposition."""

from dataclasses import dataclass

from ontogrow.languages.record import Words, words


@dataclass(frozen=True, kw_only=True)
class StatementWords:
    # What is asserted
    conditionals: Words  # They open a condition, which makes the whole sentence hypothetical.
    occasions: Words  # They open a clause that holds at some times only.
    supposing: Words  # Verbs that make their sentence an exercise of the imagination.
    unreal: Words  # Auxiliaries of what is not so.
    hedges: Words  # Auxiliaries of what may or should be so.
    futures: Words
    illustrating: Words  # They tie a sentence to a picture or to one case.
    near_negators: Words  # Adverbs and determiners that all but deny.
    factives: Words  # Verbs that vouch for the clause after them.
    persons: Words  # Pronouns of the writer and the reader.

    # Who acts
    stand_in: tuple[
        str, str
    ]  # A transitive verb that is never a noun, in the third person singular and plural.
    enablers: Words  # Their subject does the verb after them: "serves to", "is responsible for".
    passive_enablers: Words  # The same in the passive: "is used to".
    purposes: Words  # Nouns whose owner does the verb after the copula: "the role of X is to".
    means: Words  # Prepositions before a gerund that the main subject performs.
    agentive: Words  # The preposition of a passive's agent.
    manners: Words  # After it, these bare nouns are no agents: "by default".
    singular_pronouns: Words  # Subject pronouns that can stand for a thing.
    plural_pronouns: Words
    feminine_pronouns: Words
    masculine_pronouns: Words
    pointers: Words  # Determiners that pick out particular things.
    naming: Words  # What leads from a description to its name: "called".

    # Predicates
    adjuncts: Words  # Prepositions of time, cause and manner, which are no part of a predicate.
    goals: Words  # Prepositions that often complete a verb with an object: "turns speed into pressure".
    hindering: Words  # After an object, they lead to what it is kept from doing.
    labile: Words  # Their passive says what the active says: "is attached to", "attaches to".
    agentless: Words  # In their passive, "by" leads to no doer: "is divided by".
    idioms: Words  # A verb, a noun and a preposition that are one predicate.
    locating: Words  # Passives that only say where their subject is.
    inside: Words  # The prepositions that go with those.
    upon: Words  # Those of lying on a surface.
    located: str  # The one predicate for them all.
    empty_verbs: Words  # They say too little to be a predicate, or speak of the text itself.

    # Parts
    part_nouns: Words  # "A component of".
    compound_parts: Words  # Those whose modifier is their whole: "pump parts", but "trace elements".
    announcing: Words  # They point to the list that follows.
    region_nouns: Words  # They name a part of a physical thing, and something else of other things.
    sides: Words  # Nouns for a place on or in a thing.
    whole_verbs: Words  # Their subject is the whole: "consist of".
    whole_passives: Words  # The same in the passive: "is composed of".
    part_verbs: Words  # Their subject is the part: "make up".
    forming: Words  # Verbs that stand for the copula before a part noun: "forms part of".
    including: Words  # They lead from a whole to its parts, but also from a kind to its kinds.
    having: Words  # They lead from a whole to its parts, but also to its contents and qualities.


STATEMENT_WORDS = {
    "en": StatementWords(
        conditionals=words("if unless whether provided assuming supposing"),
        occasions=words("when whenever once until while after before where"),
        supposing=words("suppose assume imagine pretend"),
        unreal=words("would could might 'd"),
        hedges=words("may must should shall ought need"),
        futures=words("will 'll"),
        illustrating=words("figure image shows shown above below here now"),
        near_negators=words("rarely seldom hardly scarcely barely"),
        factives=words("show note notice mean recall remember know find reveal demonstrate indicate learn"),
        persons=words("i we you us our your he she his her him"),
        stand_in=("receives", "receive"),
        enablers=words("""
            responsible capable able charge help serve function act work begin start continue tend need have
        """),
        passive_enablers=words("use design intend employ utilize utilise specialize specialise know task"),
        purposes=words("role function purpose job task responsibility"),
        means=words("by"),
        agentive=words("by"),
        manners=words(
            "default definition hand chance accident mistake convention design comparison contrast"
        ),
        singular_pronouns=words("it"),
        plural_pronouns=words("they"),
        feminine_pronouns=words(""),
        masculine_pronouns=words(""),
        pointers=words("this these that those such another other"),
        naming=words("called named termed known referred"),
        adjuncts=words("""
            during after before since until despite because due like unlike per throughout without except
            between among than according instead regardless by following including given upon about versus
        """),
        goals=words("to into as from with onto"),
        hindering=words("from"),
        labile=words("""
            attach_to connect_to connect_with bind_to link_to join_to anchor_to fuse_to fuse_with derive_from
            convert_into convert_to transform_into associate_with relate_to mount_on mount_in mount_into
            fill_with
        """),
        agentless=words("divide multiply characterize characterise distinguish accompany"),
        idioms=words("give_rise_to take_part_in take_place_in make_use_of take_care_of keep_track_of"),
        locating=words("locate situate find house embed position contain"),
        inside=words("in within inside"),
        upon=words("on"),
        located="locate in",
        empty_verbs=words("""
            be do get mean say see call name term refer_to know discuss describe explain illustrate mention
            show appear seem look look_at look_like let want like think consider tell summarize list
        """),
        part_nouns=words("""
            part component portion constituent subdivision division subunit section segment element
            ingredient module subsystem compartment building_block
        """),
        compound_parts=words("part component constituent ingredient subsystem subunit"),
        announcing=words("following follows below"),
        region_nouns=words("region layer area zone structure lobe chamber end"),
        sides=words("""
            side surface wall floor roof base top bottom tip edge margin border center centre middle interior
        """),
        whole_verbs=words("consist_of comprise"),
        whole_passives=words("""
            compose_of comprise_of make_up_of make_of constitute_of form_of divide_into subdivide_into
            assemble_from build_from
        """),
        part_verbs=words("make_up compose constitute"),
        forming=words("form make_up constitute comprise become remain"),
        including=words("include"),
        having=words("have contain possess incorporate house"),
    ),
    "fr": StatementWords(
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
    ),
    "it": StatementWords(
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
    ),
}
