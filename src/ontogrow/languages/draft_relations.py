"""What the induced relations need to know of each language's verbs."""

from dataclasses import dataclass

from ontogrow.languages.record import Words, words


@dataclass(frozen=True, kw_only=True)
class RelationWords:
    roles: Words  # The prepositions that can be a role.
    # Verbs that need their other argument to say anything: that something "includes" or "is located".
    linking_verbs: Words
    # Each line has verbs that mean much the same, a bar, and their opposites or converses.
    opposites: str
    negating_prefixes: tuple[str, ...]  # "Unlock" is the opposite of "lock".
    opposed_prefixes: tuple[tuple[str, str], ...]  # "Inhale" is the opposite of "exhale".


RELATION_WORDS = {
    "en": RelationWords(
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
    ),
    "fr": RelationWords(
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
    ),
    "it": RelationWords(
        roles=words(
            "a con contro da di dopo durante fra in per presso secondo senza sopra sotto su tra verso"
        ),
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
    ),
}
