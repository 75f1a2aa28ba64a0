"""English."""

from ontogrow.syntax.languages.record import Language, Morphology, endings, forms, words

ENGLISH = Language(
    code="en",
    name="English",
    model="en_core_web_md",
    morphology=Morphology(
        infinitive=("",),
        verb_endings=endings("ied>y ies>y ed>,e,é ing>,e es> s>"),
        verb_proofs=endings(
            ">ing e>ing é>éed b>bbing d>dding g>gging l>lling m>mming n>nning p>pping r>rring t>tting"
        ),
        order_endings=endings(">"),
        plural_endings=endings("ies>y,ie,i ves>f,fe,ve es>e, s>"),
        plurals=forms(
            leaf="leaves",
            man="men",
            woman="women",
            child="children",
            foot="feet",
            tooth="teeth",
            mouse="mice",
            goose="geese",
        ),
        irregular=forms(grind="ground"),
    ),
    head_first=False,
    articles=words("the a an"),
    indefinites=words("a an"),
    of=words("of"),
    linking=words("of"),
    by=words("by"),
    contractions={},
    vague=words("""
        other another such same own several many much more most few fewer less least various
        certain numerous multiple enough additional extra further remaining following aforementioned above
        said so-called first second third next last previous latter former only entire respective
        particular different similar half very good better best bad worse worst favorite favourite desired
    """),
    copulas=words("be become seem remain"),
    modals=words("need have going ought"),
    intransitives=words("go come"),
    relatives=words("that which who whom"),
    circumstances=words("way reason place"),
    object_pronouns=words("it them"),
    particles=words("up down off out away back"),
    negators=words("not n't never neither nor without cannot"),
    negative_determiners=words("no neither none"),
    restrictives=words("only just merely"),
    alternatives=words("or nor"),
    contrasts=words("but"),
    sequence=words("then"),
    measures=words("""
        cup teaspoon tablespoon tsp tbsp tbs spoon spoonful cupful handful ladleful pinch dash splash drop
        dollop scoop slice piece chunk bit sprig stick clove can jar bottle glass packet package bag batch
        dozen hundred thousand million billion trillion couple pair lot plenty ton tonne 
        portion amount quantity bunch series layer
    """),
    partitives=words(
        "rest remainder half third quarter majority percent % some all most many much more each any none few several both"
    ),
    kinds=words("kind type sort variety form range class category species"),
    times=words("""
        second sec minute min hour hr day night week weekend month year decade century time while moment
        morning afternoon evening today tonight yesterday tomorrow overnight
        monday tuesday wednesday thursday friday saturday sunday
    """),
    units=words("""
        degree ° inch foot yard mile metre meter centimetre centimeter millimetre millimeter kilometre
        kilometer mm cm km gram kilogram milligram kilo g kg mg ounce oz pound lb litre liter millilitre
        milliliter ml l pint quart gallon percent % nm psi rpm
    """),
    openers=words(
        "please then now next first finally meanwhile also always never just do not n't and or but"
    ),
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
        lot one other item stuff must key priority
    """),
)
