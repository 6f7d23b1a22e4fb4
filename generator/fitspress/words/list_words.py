"""The words that stand around the names in a list of people, in each language.

Each field is a regular expression in lower case. Accents are left off, and ä, ö and ü are ae, oe and ue.
A word that is also a common name does not belong here: "Max" is no summary, and "Friday" is no title.
"""

from typing import NamedTuple


class ListWords(NamedTuple):
    name: str  # the word itself
    first: str  # the heading of first names
    last: str
    second_last: str = ""
    person: str = ""  # a heading such as "Player", which could also be a role or somebody's surname
    people: str = ""  # a heading that could be neither, such as "Players"
    padding: str = ""  # the other words in a heading such as "What is your full name?"
    other_column: str = ""  # a word from the heading of a column that holds no names
    answer: str = ""  # a whole cell of such a column
    summary: str = ""  # a word from a row that sums up the others
    with_summary: str = ""  # the other words of such a row
    nobody: str = ""  # what stands in for a missing name
    title: str = ""  # a word from the title of a list, or of a part of it
    sentence: str = ""  # a small word that shows a sentence
    absent: str = ""  # the heading of those who will not play
    no: str = ""  # heads them too, if a colon follows
    sign_off: str = ""  # the line above a message's signature


ENGLISH = ListWords(
    name=r"names?",
    first=r"(first|given|christian) ?names?|forenames?|first",
    last=r"(last|family) ?names?|surnames?|last",
    person=r"player|participant|student|pupil|member|child|guest|attendee|learner|person|who",
    people=r"players|participants|students|pupils|members|children|kids|guests|attendees|people|boys|girls"
    r"|adults|teachers|coming|going|confirmed|fullname|displayname",
    padding=r"what|is|are|your|my|please|enter|type|write|full|complete|display|preferred|legal|the|of|s|and"
    r"|required|original",
    other_column=r"e ?mail|phone|tel|mobile|id|no|nr|number|class|grade|section|period|group|team|club|role"
    r"|score|points|paid|age|date|time|timestamp|address|notes?|comments?|status|gender|username|from"
    r"|subject|teacher|room|where|when|school|course",
    answer=r"yes|no|y|n|x|ok|true|false|maybe|paid|unpaid|present|absent|late"
    r"|male|female|teacher|parent|adult|staff",
    summary=r"totals?|subtotal|averages?|avg|mean|median|maximum|minimum|sum|count|points|(due )?date"
    r"|highest|lowest|(std|standard) ?dev(iation)?|student test|test student|m(ax|in) (points|score)",
    with_summary=r"overall|grand|possible|score|of|number",
    nobody=r"tbd|tbc|n a|none|anonymous|empty",
    title=r"club|class|tournament|games|night|evening|roster|register|attendance|group|team|table|grade"
    r"|period|year|school|room|cup|league|sign ?ups?|(name|guest|player) list|list of",
    sentence=r"is|are|at|for|in|on|the|to|you|your|we|who|please|see|add|if|and|by|of|thanks",
    absent=r"not (coming|going|playing|attending)|can ?n?o?t (come|make it|play)|can t (come|make it|play)"
    r"|absent|out|declined|apologies|wait(ing)? ?list|reserves?",
    no=r"no",
    sign_off=r"(many )?thanks|thank you|cheers|((best|kind) )?regards",
)
SPANISH = ListWords(
    name=r"nombres?|como te llamas",
    first=r"nombre de pila|primer nombre",
    last=r"(primer |1er |1o )?apellidos?( s| 1| paterno)?",
    second_last=r"(segundo|2o) apellido|apellido ?(2|materno)",
    person=r"jugadora?|participante|alumn[oa]|estudiante|soci[oa]",
    people=r"jugador[ae]s|participantes|alumn[oa]s|alumnado|estudiantes|soci[oa]s|invitados|asistentes",
    padding=r"cual|es|tu|su|escribe|completo|y|del?|la|a",
    other_column=r"correo|telefono|movil|numero|clase|curso|grupo|equipo|nota|edad|fecha|profesora?|lugar",
    answer=r"si|quizas?|pagado|ausente|profesora?",
    summary=r"promedio|media general|suma|puntos",
    with_summary=r"general|posibles|de|del",
    nobody=r"anonimo|libre",
    title=r"lista|torneo|grupo|equipo|mesa|aula|curso|juegos|clase de|colegio",
    sentence=r"quien|para|por|que|se|en|con|nos|gracias",
    absent=r"no (vienen?|pueden?|juegan?)|ausentes|bajas|lista de espera|suplentes|reservas",
    sign_off=r"gracias|saludos|un saludo",
)
GERMAN = ListWords(
    name=r"namen?|wie heisst du|wie heissen sie",
    first=r"vorname|rufname",
    last=r"nachname|familienname|zuname",
    person=r"spieler(in)?|schueler(in)?|teilnehmer(in)?|mitglied",
    people=r"(spieler|schueler|teilnehmer) ?innen|teilnehmende|mitglieder|kinder|gaeste|zusagen"
    r"|(spieler|schueler|teilnehmer)name",
    padding=r"wie|ist|lautet|dein|ihr|vollstaendiger|voller|vor|und|des|der|in|kindes",
    other_column=r"telefon|handy|nummer|klasse|gruppe|verein|rolle|punkte|bezahlt|alter|datum|zeitstempel"
    r"|lehrer(in)?|ort",
    answer=r"ja|nein|vielleicht|bezahlt|fehlt|lehrer(in)?",
    summary=r"summe|gesamt|insgesamt|anzahl|(gesamt)?durchschnitt|mittelwert|punkte",
    with_summary=r"moegliche|maximale",
    nobody=r"anonym",
    title=r"(namens|klassen|teilnehmer)?liste|\w*turnier|spieleabend|klasse|gruppe|tisch|raum|verein|\w*schule",
    sentence=r"wer|ist|um|am|bitte|fuer|wir|mit|bis|danke",
    absent=r"absagen|abgesagt|nicht dabei|abwesend|warteliste|ersatz|nachruecker",
    no=r"nein",
    sign_off=r"danke|((viele|liebe) )?gruesse|lg",
)
FRENCH = ListWords(
    name=r"noms?|comment t appelles tu",
    first=r"prenoms?",
    last=r"nom de famille",
    person=r"joueur|joueuse|eleve|membre|enfant|etudiante?",
    people=r"joueurs|joueuses|eleves|membres|enfants|etudiants|invites|inscrits",
    padding=r"quel|est|ton|votre|complet|et|de|du|l",
    other_column=r"courriel|telephone|portable|classe|groupe|equipe|paye|horodateur|professeur|lieu",
    answer=r"oui|non|peut etre|paye|professeur",
    summary=r"moyenne|somme|effectif",
    with_summary=r"generale|globale|possibles|la|du",
    nobody=r"anonyme",
    title=r"liste|tournoi|soiree|classe|groupe|equipe|salle|jeux|ecole",
    sentence=r"qui|est|pour|vient|avec|nous|merci",
    absent=r"absents|excuses|ne vien(nen)?t pas|liste d attente|remplacants",
    no=r"non",
    sign_off=r"merci|cordialement",
)
OTHER_LANGUAGES = ListWords(
    name=r"nome|naam|namn|navn|jmeno|imie i nazwisko|nazwisko i imie|фио|ονοματεπωνυμο|名前|氏名|姓名|이름",
    first=r"voornaam|imie|имя|ονομα",
    last=r"cognome|sobrenome|achternaam|nazwisko|prijmeni|фамилия|επωνυμο",
)
"""The plainest headings in some languages whose names fitspress can set, though it does not print in them."""
