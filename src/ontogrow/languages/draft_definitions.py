"""The words with which each language defines, renames and classifies."""

from dataclasses import dataclass

from ontogrow.languages.record import Words, words


@dataclass(frozen=True, kw_only=True)
class DefiningWords:
    """Each entry is a word or a fixed run of words, as it is written, in lower case."""

    # Cues
    called: Words  # Between a description and its name: "a valve known as the wastegate".
    is_called: Words  # The same as a finite verb, which may also open the sentence: "si chiama".
    we_call: Words  # Before a name and its description, in either order: "on appelle".
    means: Words  # Between a term and its meaning.
    describes: Words  # Verbs that often explain a term without giving its kind: "occurs when".
    by: Words  # Before a term whose meaning follows: "per consumatore si intende".
    also: Words  # They show that a name is a second one: "also called".
    that_is: Words  # Before the same thing in other words.
    stands_for: Words  # Between a short form and its long form.
    includes: Words  # Between a class and a list of its members.
    classified: Words  # Between a class and a list of all its kinds: "classified as".
    clause_openers: Words  # After these a statement holds as if it opened the sentence.

    # Noun phrases
    term_nouns: Words  # As in "the term latency".
    sorts: Words  # Nouns whose complement is the class of what is listed: "three types of muscle".
    examples: Words  # The same for members that need not be kinds.
    values: Words  # As in "the possible values of the phase".
    empty_nouns: Words  # They stand where a kind would, and name none.
    universals: Words  # Determiners that speak of the whole kind.
    demonstratives: Words
    pronouns: Words  # Subjects that stand for something in the sentence before.
    one: Words  # As in "one of the bones".

    # What is no definition
    judging_adjectives: Words  # They give an opinion of a thing and not its nature.
    judging_nouns: Words
    similes: Words
    was: Words  # The past of "to be", which tells of one occasion.
    occasions: Words  # They confine a statement to one case: "in this example".
    notices: Words  # Labels that open a line as a glossary's term would: "Note:".

    # How a sentence leans on the text around it
    connectives: Words  # They tie it to the one before, and a definition reads better without.
    conjunctions: Words  # The same, with no comma after them.
    figures: Words  # What a cross-reference points to, and the words that point.
    as_shown: Words  # They open a cross-reference that has no brackets.
    speakers: Words  # The writer and the reader.
    qualifiers: Words  # They make a statement conditional, or set it against another.
    superlatives: Words
    auxiliaries: Words
    hedges: Words  # Verbs of what may be, was or will be, and not of what is.


DEFINING_WORDS = {
    "en": DefiningWords(
        called=words("""
            called termed named dubbed known_as referred_to_as known_collectively_as known_simply_as
            referred_to_collectively_as referred_to_simply_as designated_as abbreviated abbreviated_as
            a.k.a. aka said_to_be described_as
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
        clause_openers=words("whereas while recall_that remember_that note_that ;"),
        term_nouns=words("term word expression phrase"),
        sorts=words("type kind sort class category form variety subtype subclass species flavor flavour"),
        examples=words("example instance"),
        values=words("values"),
        empty_nouns=words("thing way one example instance term name word part something anything result"),
        universals=words("any every each all"),
        demonstratives=words("this these those such"),
        pronouns=words("it they its their"),
        one=words("one any"),
        judging_adjectives=words("""
            big huge great good better best bad worse worst important essential crucial critical vital key
            serious significant useful helpful excellent ideal perfect popular interesting wonderful poor
            difficult easy nice terrible real frequent growing valuable convenient powerful attractive same
            different only obvious favorite favourite necessary tricky fascinating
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
        figures=words("figure fig. table chapter section equation appendix exhibit see"),
        as_shown=words(
            "as_shown_in as_seen_in as_illustrated_in as_described_in as_discussed_in as_depicted_in"
        ),
        speakers=words("i we you our your us let"),
        qualifiers=words(
            "if when but although though unlike however even while because only also often therefore"
        ),
        superlatives=words("most more best one_of"),
        auxiliaries=words("has have do does"),
        hedges=words("may might can could would should must will was were had did"),
    ),
    "fr": DefiningWords(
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
        universals=words("tout toute chaque"),
        demonstratives=words("ce cet cette ces c' cela ceci celui-ci celle-ci ceux-ci celles-ci"),
        pronouns=words("il elle ils elles"),
        one=words("un une"),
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
        figures=words("figure fig. tableau chapitre section équation annexe voir cf."),
        as_shown=words("comme_le_montre comme_indiqué_dans comme_illustré_dans comme_indiqué_sur"),
        speakers=words("je nous vous notre votre nos vos"),
        qualifiers=words("si quand lorsque mais bien_que contrairement cependant car aussi souvent donc"),
        superlatives=words("plus meilleur meilleure"),
        auxiliaries=words("a ont"),
        hedges=words("peut peuvent pourrait doit doivent devrait était étaient fut sera seront été"),
    ),
    "it": DefiningWords(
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
        universals=words("ogni qualsiasi qualunque ciascun ciascuna"),
        demonstratives=words("questo questa questi queste quest' ciò tale tali"),
        pronouns=words("esso essa essi esse"),
        one=words("uno una"),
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
        figures=words("figura fig. tabella capitolo sezione equazione allegato vedi cfr."),
        as_shown=words("come_mostra come_mostrato_in come_illustrato_in come_indicato_in"),
        speakers=words("io noi voi nostro nostra vostro vostra"),
        qualifiers=words("se quando ma sebbene tuttavia perché anche spesso quindi salvo"),
        superlatives=words("più migliore"),
        auxiliaries=words("ha hanno"),
        hedges=words("può possono potrebbe deve devono dovrebbe era erano fu sarà saranno stato"),
    ),
}
