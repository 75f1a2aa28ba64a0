"""English."""

from ontogrow.languages.record import Language, Morphology, endings, forms, words

_DOUBLED = " ".join(f"{letter}>{letter * 2}{{0}}" for letter in "bdglmnprt")
_UNDOUBLED = " ".join(f"{end}{end}{suffix}>{end}" for end in "bgmnpt" for suffix in ("ed", "ing"))

# Nouns that have no singular, or whose singular is another word.
_PLURAL_ONLY = sorted(
    words("goods clothes customs means news pants premises proceeds remains scissors series species")
)
_GREEK = sorted(words("analys cris diagnos hypothes metastas prognos prosthes stenos synthes thes"))

ENGLISH = Language(
    code="en",
    morphology=Morphology(
        infinitive=("",),
        verb_endings=endings(f"ied>y ies>y {_UNDOUBLED} ed>e, ing>e, es> s>"),
        past_participles=endings(f">ed e>ed y>ied {_DOUBLED.format('ed')}"),
        present_participles=endings(f">ing e>ing ie>ying {_DOUBLED.format('ing')}"),
        order_endings=endings(">"),
        plural_endings=endings("ies>y,ie,i ves>f,fe,ve es>e, s>"),
        participle_endings=("ed",),
        plurals=forms(
            leaf="leaves",
            man="men",
            woman="women",
            child="children",
            foot="feet",
            tooth="teeth",
            mouse="mice",
            goose="geese",
            criterion="criteria",
            phenomenon="phenomena",
            vortex="vortices",
            vertex="vertices",
            matrix="matrices",
            index="indices",
            formula="formulae",
        )
        | {f"{stem}es": f"{stem}is" for stem in _GREEK}
        | {word: word for word in _PLURAL_ONLY},
        irregular=forms(
            grind="ground", install="installed installing", lay="laid", shed="shed", shred="shred"
        ),
    ),
    head_first=False,
    drops_subjects=False,
    articles=words("the a an"),
    indefinites=words("a an"),
    of=words("of"),
    linking=words("of"),
    complex_prepositions=words("out_of because_of along_with up_to instead_of off_of"),
    instrumental=words("with"),
    contractions={},
    vague=words("""
        other another such same own several many much more most few fewer little less least various certain
        numerous multiple enough additional extra further remaining following aforementioned above said
        so-called first second third next last previous latter former only entire respective particular
        different similar half very good better best bad worse worst favorite favourite desired
    """),
    copulas=words("be become seem remain"),
    modals=words("need have go ought"),
    intransitives=words("""
        go come arrive sit stand wait laugh smile die rise fall stay pause happen occur exist appear listen
        look talk sleep agree work live try
    """),
    relatives=words("that which who whom"),
    circumstances=words("way reason place thing"),
    object_pronouns=words("it them"),
    particles=words("up down off out away back"),
    phrasal_verbs=words("""
        cut_in add_in sift_in knead_in pour_in stir_in whisk_in fold_in beat_in blend_in mix_in plug_in
        fill_in hand_in turn_on switch_on put_on power_on turn_off switch_off pour_off drain_off skim_off
        cut_off trim_off wipe_off turn_down shut_down take_apart set_aside
    """),
    causatives=words("let make help have see watch be"),
    subordinators=words("until till so than once"),
    addressing=words("tell"),
    catenatives=words("""
        start begin stop keep continue finish avoid consider recommend suggest enjoy like love hate try risk
        involve include mean require allow deny admit resume quit delay practise practice propose oppose go
        be
    """),
    clause_prepositions=words("by before after without while when for of from until"),
    verbal_prepositions=words("""
        including regarding concerning following according using based called named titled entitled dubbed
        known
    """),
    light_verbs=words("have do get make take give"),
    adverbs=words("""
        herein hereby hereof hereto hereunder therein thereof thereto thereby whereby alot ones together
        aside apart crosswise lengthwise clockwise counterclockwise anticlockwise
    """),
    negators=words("not n't never neither nor without cannot"),
    negative_determiners=words("no neither none"),
    restrictives=words("only just merely"),
    alternatives=words("or nor"),
    contrasts=words("but"),
    sequence=words("then"),
    measures=words("""
        pot bowl head strip spoon spoonful cupful handful ladleful pinch dash splash drop dollop scoop
        tablet dose box barrel bucket sheet loaf stalk slice piece chunk bit sprig stick clove can jar
        bottle glass packet package bag batch dozen hundred thousand million billion trillion couple pair
        lot plenty ton tonne portion amount number quantity bunch series layer
    """),
    partitives=words("""
        rest remainder half third quarter majority percent % some all most many much more none few several
        both top bottom center centre middle
    """),
    kinds=words("kind type sort variety form range class category species"),
    times=words("""
        second sec minute min hour hr day night week weekend month year decade century time while moment
        morning afternoon evening today tonight yesterday tomorrow overnight monday tuesday wednesday
        thursday friday saturday sunday
    """),
    units=words("""
        degree ° inch foot yard mile metre meter centimetre centimeter millimetre millimeter kilometre
        kilometer mm cm km gram kilogram milligram kilo g kg mg ounce oz pound lb litre liter millilitre
        milliliter ml l cup teaspoon tablespoon tsp tbsp tbs pint quart gallon percent % nm psi rpm
    """),
    openers=words("""
        please then now next first finally meanwhile also always never just do not n't and or but
    """),
    predicatives=words("hot warm cold cool chilled dry clean flat open closed smooth tight thin"),
    order_frame="You must take",
    order_article="the ",
    example_cues={
        "such as": words("such_as like"),
        "including": words("including especially particularly notably"),
        "for example": words("e.g. for_example for_instance"),
    },
    others=words("other"),
    defining=words("is are"),
    relational=words("""
        thing way part example result reason cause problem issue matter factor aspect case sign step idea
        lot one other item stuff must key priority area source name combination element means mistake
        purpose challenge topic alternative
    """),
)
