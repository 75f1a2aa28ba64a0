"""English."""

from ontogrow.languages.cues import DefiningWords, LayoutWords, PropertyWords, RelationWords, StatementWords
from ontogrow.languages.notation import endings, forms, pairs, rules, spellings, words
from ontogrow.languages.record import CountedPhrases, Labels, Language, Morphology

_DOUBLED = " ".join(f"{letter}>{letter * 2}{{0}}" for letter in "bdglmnprt")
_UNDOUBLED = " ".join(f"{end}{end}{suffix}>{end}" for end in "bgmnpt" for suffix in ("ed", "ing"))

# Nouns that have no singular, or whose singular is another word.
_PLURAL_ONLY = sorted(
    words("""
        belongings clothes customs earnings futures goods headquarters means news odds outskirts pants
        premises proceeds remains savings scissors series species surroundings
    """)
)
_GREEK = sorted(words("analys cris diagnos hypothes metastas prognos prosthes stenos synthes test thes"))

_WITH_VES = r"(cal|hal|[sh]el|wol|lea|loa|shea|thie|scar)f>\1ves (kni|li|wi)fe>\1ves"
_WITH_S = r"(s|x|z|ch|sh)>\1es ([^aeiou])y>\1ies o>os,oes >s"
# Spelling does not show the stress that doubles the consonant of a longer verb, so both forms are offered.
_SUFFIXED = (
    r"ic>ick{0} ^((?:qu|[^aeiou])*[aeiou])([^aeiouwxy])>\1\2\2{0} "
    r"((?:qu|[^aeiou])[aeiou])([^aeiouwxy])>\1\2{0},\1\2\2{0} >{0}"
)
# Infinitive, past and, where it differs, past participle.
_PASTS = """
    arise:arose:arisen be:was:been bear:bore:borne beat:beat:beaten become:became:become begin:began:begun
    bend:bent bet:bet bid:bid bind:bound bite:bit:bitten bleed:bled blow:blew:blown break:broke:broken
    breed:bred bring:brought broadcast:broadcast build:built burst:burst buy:bought cast:cast catch:caught
    choose:chose:chosen cling:clung come:came:come cost:cost creep:crept cut:cut deal:dealt dig:dug
    do:did:done draw:drew:drawn drink:drank:drunk drive:drove:driven eat:ate:eaten fall:fell:fallen feed:fed
    feel:felt fight:fought find:found flee:fled fling:flung fly:flew:flown forbid:forbade:forbidden
    forget:forgot:forgotten forgive:forgave:forgiven freeze:froze:frozen get:got:gotten give:gave:given
    go:went:gone grind:ground grow:grew:grown hang:hung have:had hear:heard hide:hid:hidden hit:hit
    hold:held hurt:hurt keep:kept kneel:knelt know:knew:known lay:laid lead:led leave:left lend:lent let:let
    light:lit lose:lost make:made mean:meant meet:met pay:paid put:put quit:quit read:read rid:rid
    ride:rode:ridden ring:rang:rung rise:rose:risen run:ran:run say:said see:saw:seen seek:sought sell:sold
    send:sent set:set shake:shook:shaken shed:shed shine:shone shoot:shot show:showed:shown
    shrink:shrank:shrunk shut:shut sing:sang:sung sink:sank:sunk sit:sat slay:slew:slain sleep:slept
    slide:slid slit:slit speak:spoke:spoken speed:sped spend:spent spin:spun spit:spat split:split
    spread:spread spring:sprang:sprung stand:stood steal:stole:stolen stick:stuck sting:stung strike:struck
    string:strung swear:swore:sworn sweep:swept swim:swam:swum swing:swung take:took:taken teach:taught
    tear:tore:torn tell:told think:thought throw:threw:thrown thrust:thrust wake:woke:woken wear:wore:worn
    weave:wove:woven weep:wept win:won wind:wound write:wrote:written sow:sowed:sown
"""

_DEFINITIONS = DefiningWords(
    called=words("""
        called termed named dubbed known_as referred_to_as known_collectively_as known_simply_as
        referred_to_collectively_as referred_to_simply_as designated_as abbreviated abbreviated_as
        a.k.a. aka given_the_name said_to_be described_as
    """),
    is_called=words(""),
    we_call=words("""
        we_call we_term we_define we_refer_to one_calls we_will_call we_shall_call we_can_define
    """),
    means=words("""
        means mean shall_mean refers_to refer_to denotes denote designates signifies is_defined_as
        are_defined_as be_defined_as is_defined_to_be is_understood_as is_understood_to_be is_meant
        we_mean is_the_term_for is_a_term_for is_the_name_for is_the_name_given_to is_used_to_describe
        is_the_term_used_to_describe is_a_term_used_to_describe is_used_to_refer_to is_the_term_used_for
        be_thought_of_as is_the_term_given_to is_the_general_term_for is_a_general_term_for
    """),
    describes=words("""
        describes describe represents represent measures involves involve occurs_when occur_when
        occurs_if exists_when arises_when happens_when results_when takes_place_when is_when states_that
        says_that holds_that consists_of consist_of is_composed_of are_composed_of is_made_up_of
        is_characterized_by is_characterised_by is_calculated_by is_calculated_as is_formed_by indicates
    """),
    by=words("by"),
    also=words("also sometimes otherwise alternatively formerly"),
    that_is=words("i.e. i.e that_is_, in_other_words namely meaning"),
    stands_for=words("stands_for is_short_for short_for is_an_abbreviation_for is_an_acronym_for"),
    includes=words("include includes"),
    classified=words("""
        classified_as classified_into categorized_as categorised_as categorized_into categorised_into
        classed_as grouped_into
    """),
    clause_openers=words("whereas while because recall_that remember_that note_that notice_that ;"),
    term_nouns=words("term word expression phrase"),
    sorts=words("type kind sort class category form variety subtype subclass species flavor flavour"),
    examples=words("example instance"),
    values=words("values"),
    empty_nouns=words("thing way one example instance term name word part something anything result"),
    standing_nouns=words("""
        default successor predecessor counterpart equivalent opposite following acronym abbreviation
        basis backbone cornerstone hallmark subset
    """),
    universals=words("any every each all"),
    demonstratives=words("this these those such"),
    pronouns=words("it they its their"),
    operators=words("""
        per minus plus divided_by multiplied_by times_the times_its less_the
    """),
    one=words("one any"),
    another=words("another one"),
    judging_adjectives=words("""
        big huge great good better best bad worse worst important essential crucial critical vital key
        serious significant useful helpful excellent ideal perfect popular interesting wonderful poor
        difficult easy nice terrible real frequent growing valuable convenient powerful attractive same
        different obvious favorite favourite necessary tricky fascinating
    """),
    judging_nouns=words("""
        problem issue challenge concern priority mistake must key success failure nuisance headache
        threat topic subject idea choice fit reason exception advantage disadvantage benefit drawback
        mystery surprise pleasure matter worry shame necessity bargain disaster  burden
        hassle nightmare blessing obstacle difficulty danger
    """),
    similes=words("like similar analogous akin"),
    was=words("was were"),
    occasions=words("""
        example case instance scenario here now today yesterday currently figure exercise story
        situation illustration suppose assume imagine
    """),
    notices=words("""
        note warning caution tip hint example figure table step source answer question solution summary
        important remember chapter section exercise problem credit todo see strategy discussion result
        value name description
    """),
    connectives=words("""
        however thus therefore hence also finally first second third next then moreover
        furthermore similarly likewise conversely additionally consequently instead again meanwhile
        lastly in_contrast by_contrast in_addition on_the_other_hand for_example for_instance in_fact
        as_a_result in_other_words that_is specifically
        in_comparison alternatively
    """),
    conjunctions=words("and but so thus therefore hence however recall_that remember_that note_that"),
    contrasts=words("whereas while"),
    figures=words("figure fig. table chapter section equation appendix exhibit see"),
    as_shown=words("as_shown_in as_seen_in as_illustrated_in as_described_in as_discussed_in as_depicted_in"),
    speakers=words("i we you our your us let"),
    qualifiers=words(
        "if when but although though unlike however even while because only also often therefore"
    ),
    superlatives=words("most more best one_of"),
    auxiliaries=words("has have do does"),
    hedges=words("may might can could would should must will was were had did"),
)

_LAYOUT = LayoutWords(("the", "an", "of", "and", "or"), ("and", "or"), (), "page", "of")

_PROPERTIES = PropertyWords(("is", "are", "to"), "by", ("part of",), ("has part", "have part", "has parts"))

_RELATIONS = RelationWords(
    roles=words("""
        about above across after against along among around as at before behind below beneath beside
        between beyond by during for from in inside into like near of off on onto out outside over past
        per since through throughout to toward towards under until up upon via with within without
    """),
    linking_verbs=words("""
        include contain comprise consist involve associate relate locate find allow provide represent
        indicate require occur exist help serve play follow base define refer affect impact result lead
    """),
    opposites="""
        increase raise rise boost elevate maximize | decrease reduce lower fall decline diminish minimize
        stimulate activate promote enable allow permit | inhibit suppress block prevent disable deny
        start begin open | stop end finish close terminate
        add create insert attach | remove delete subtract deduct destroy detach
        buy purchase acquire | sell
        lend loan | borrow
        send give pay | receive
        accept approve | reject refuse
        win gain succeed | lose fail
        push | pull
        contract constrict shrink | expand dilate relax
        heat warm | cool chill freeze
        enter | leave exit
        teach | learn
        tighten | loosen
    """,
    negating_prefixes=("un", "de", "dis", "in"),
    opposed_prefixes=(
        ("in", "ex"),
        ("im", "ex"),
        ("in", "de"),
        ("en", "dis"),
        ("en", "de"),
        ("up", "down"),
        ("over", "under"),
    ),
)

_STATEMENTS = StatementWords(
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
    manners=words("default definition hand chance accident mistake convention design comparison contrast"),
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
)

ENGLISH = Language(
    code="en",
    morphology=Morphology(
        infinitive=("",),
        verb_endings=endings(f"ied>y ies>y {_UNDOUBLED} ed>e, ing>e, es> s>"),
        past_participles=endings(f">ed e>ed y>ied {_DOUBLED.format('ed')}"),
        present_participles=endings(f">ing e>ing ie>ying {_DOUBLED.format('ing')}"),
        imperative_endings=endings(">"),
        plural_endings=endings("ies>y,ie,i ves>f,fe,ve es>e, s> men>man"),
        borrowed_singulars=("ans", "ens", "pons"),
        borrowed_plurals=rules(
            "ae>a i>us,um a>um,on ices>ex,ix ses>sis ina>en mata>ma ora>us nges>nx ides>is"
        ),
        participle_endings=("ed",),
        plurals=forms(
            leaf="leaves",
            man="men",
            mass="masses",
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
            genus="genera",
            phalanx="phalanges",
        )
        | {f"{stem}es": f"{stem}is" for stem in _GREEK}
        | {word: word for word in _PLURAL_ONLY},
        irregular=forms(
            grind="ground", install="installed installing", lay="laid", shed="shed", shred="shred"
        ),
        pluralising=spellings(f"{_WITH_VES} man>mans,men is>ises,es person>people {_WITH_S}"),
        third_person=spellings("^be>is ^have>has " + _WITH_S),
        past=spellings(r"e>ed ([^aeiou])y>\1ied " + _SUFFIXED.format("ed")),
        gerund=spellings(r"ie>ying (.[^eoy])e>\1ing " + _SUFFIXED.format("ing")),
        irregular_pasts={verb: pasts.split(":") for verb, pasts in pairs(_PASTS).items()},
        verb_prefixes=("fore", "mis", "out", "over", "pre", "re", "under", "un", "up", "with", "off"),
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
    ranking=words("first second third multiple half good bad"),
    possessive=words("'s '"),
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
    imperative_frame="You must take",
    imperative_article="the ",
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
    function_words=words("""
        and are at be by from has have into it not of or that the they this to until which with you
    """),
    prepositions=words("""
        at between by for from in of on per to under with without
    """),
    conjunctions=words("& and or"),
    privatives=words("""
        alleged artificial counterfeit fake false faux former imitation mock non potential
        prospective pseudo quasi toy would-be
    """),
    placeholders=words("""
        addition anything area aspect basis beginning bit bottom case center centre chapter edge end
        everything example fact figure instance item lack level manner matter means middle need nothing
        number one order other others page paragraph part piece place point portion purpose reason regard
        respect rest result section sense side size something start stuff term thing top total use way
        whole
    """),
    descriptive=words("""
        actual appropriate big bigger biggest clean correct current excess fresh great huge ideal important
        individual key large larger largest likely little main major medium medium-size medium-sized
        necessary new nice old overall possible proper real recent relevant separate significant simple
        single small smaller smallest specific suitable thick thin tiny typical usual
    """),
    general_nouns=words("""
        ability absence access accuracy action activity advantage amount analysis answer application approach
        argument arrangement assumption attempt attention availability background behavior behaviour benefit
        calculation capability category cause challenge change characteristic choice circumstance column
        combination comparison complexity component concept concern conclusion condition consequence
        consideration content context contrast creation criterion curve data date decision decrease definition
        degree description design detail development diagram difference difficulty direction disadvantage
        discovery discussion effect effort element environment equation estimate event evidence existence
        experience explanation extent factor feature form format formula framework function future goal graph
        group growth history idea image impact implementation importance improvement increase individual
        influence information input interest introduction issue knowledge limit line list location machine
        majority management material measure mechanism method mode model movement name nature notation object
        objective observation operation opportunity option outcome output overview parameter pattern people
        percentage performance period person perspective phase plan position possibility practice presence
        principle problem procedure process property proportion quality quantity question range rate
        relationship requirement research resource response role row rule scale scenario scope series set
        setting shape situation solution source space stage state statement status step strategy structure
        study subject summary support symbol system table task technique test theory time tool topic trend
        understanding unit usage user value variable variation version view word work world
    """),
    general_modifiers=words("""
        absolute adequate adjacent allowed alternative annual apparent approximate associated assumed
        available average basic bright broad brief calculated chosen close common complete complex
        considerable constant corresponding created custom daily dark decreased decreasing default defined
        detailed developing difficult distant distinct early easy effective efficient equal essential
        estimated exact example existing expected extensive extreme familiar famous fast final frequent full
        future general given high higher highest historical identical immediate increased increasing initial
        interesting known late later local long longer low lower lowest massive maximum minimum modern monthly
        nearby nearest normal observed obvious optional ordinary original overall past perfect popular
        potential powerful preceding present primary prior proposed rapid rare regular related required
        resulting sample selected serious severe short shorter slight slow special specialized specified
        standard strong subsequent substantial successful sufficient supported surrounding total traditional
        true underlying unique unknown unusual useful valid weak weekly whole wide young
    """),
    wholes=words("combination group mixture set"),
    general_verbs=words("""
        be become come do get give go have include keep let make need put say seem take use want
    """),
    parser="en_core_web_md",
    parser_licence="MIT",
    embedder="all-MiniLM-L6-v2",
    spelling_variants=(
        (r"\p{M}", ""),
        (r"(..)'s?$", "${1}"),
        (r"(rt|tr|nd|ap|el)(?:ices|ex)$", "${1}ix"),
        (r"(.[^i]c|..[^suic])s$", "${1}"),  # "Economics" is no plural of "economic".
        (r"(..)ie$", "${1}y"),
        (r"(..(?:ch|sh|ss|x|o))e$", "${1}"),
        (r"(...[iy])s(e|ed|er|ing|ation)$", "${1}z${2}"),
        (r"(...)our(|ed|ing|al|ite|ful)$", "${1}or${2}"),
        (r"(..[tb])re$", "${1}er"),
        (r"(..[fc]en)ce$", "${1}se"),
        (r"(...e)ll(ed|er|ing)$", "${1}l${2}"),
        (r"([^\W])[ao]e([mdst].{3})", "${1}e${2}"),
        (r"gramme$", "gram"),
        (r"logue$", "log"),
        (r"sulph", "sulf"),
    ),
    infinitive_marker="to ",
    counted_phrases=CountedPhrases(
        singular="the a _",
        before_vowel="the an _",
        plural="the _",
        vowels="aeiouàâéèêîôœ",
        determiners="this that these those some any no my your his her its our their",
        auxiliaries="has have had will would can could may might must should",
    ),
    labels=Labels(
        either="or",
        role="thing that is {}",
        other_verbs="other verbs",
        prepositional_verbs="verbs with a preposition",
        broad_kinds={
            "anatomy": ("structure",),
            "device": ("device", "equipment"),
            "discipline": ("discipline", "science"),
            "disorder": ("disorder", "condition"),
            "document": ("document",),
            "food": ("food",),
            "idea": ("concept", "idea"),
            "method": ("method", "technique"),
            "object": ("object",),
            "organism": ("organism",),
            "organization": ("organization", "organisation"),
            "period": ("period",),
            "person": ("person", "individual"),
            "phenomenon": ("phenomenon",),
            "process": ("process", "activity"),
            "quantity": ("quantity", "measure"),
            "software": ("software",),
            "state": ("state", "condition"),
            "substance": ("substance", "material"),
            "unit": ("unit",),
        },
    ),
    definitions=_DEFINITIONS,
    layout=_LAYOUT,
    properties=_PROPERTIES,
    relations=_RELATIONS,
    statements=_STATEMENTS,
)
