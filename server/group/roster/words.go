package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// vocabulary is words as [wordsOf] gives them: in lower case and without accents.
type vocabulary []string

func (v vocabulary) has(word string) bool { return slices.Contains(v, word) }

func (v vocabulary) inAny(words []string) bool { return slices.ContainsFunc(words, v.has) }

// These cover the site's languages. A word that is also a common first name, such as Nina, is left out.
var (
	firstWords = vocabulary(wordsOf(`first firstname fname forename forenames given givenname
		nombre nombres prénom prénoms voornaam voornamen roepnaam primeiro vorname
		имя
		الأول الشخصي`))
	lastWords = vocabulary(wordsOf(`last lastname lname surname surnames familyname
		apellido apellidos nom noms achternaam familienaam sobrenome nachname cognome
		фамилия
		اللقب العائلة العائلي الأخير النسب`))
	// prefixWords head the column in which Dutch lists keep the "van der" of a surname.
	prefixWords = vocabulary(wordsOf(`tussenvoegsel tussenvoegsels voorvoegsel voorvoegsels tussenv voorv`))
	nameWords   = vocabulary(wordsOf(`name names fullname
		naam namen nome nomes
		фио фи
		اسم الاسم الأسماء`))
	personWords = vocabulary(wordsOf(`student pupil player child kid member learner
		alumno alumna estudiante jugador jugadora
		élève enfant joueur joueuse membre
		leerling speler lid
		aluno aluna estudante jogador jogadora criança
		ученик ученика ученица учащийся учащегося обучающегося ребёнок ребёнка игрок игрока участник участника
		الطالب الطالبة التلميذ التلميذة اللاعب اللاعبة الطفل`))
	// fillers may stand in a header beside the words above.
	fillers = vocabulary(wordsOf(`of the and full legal preferred display family initial my our
		y de del la el los las completo pila primer segundo paterno materno
		et l du des famille complet en van volledige e do da dos
		и отчество полное
		و الكامل الثلاثي الرباعي`))
	// crowdWords head a list, or a column of names.
	crowdWords = vocabulary(wordsOf(`students pupils players children kids members learners
		alumnos alumnas alumnado estudiantes jugadores jugadoras niños niñas
		élèves enfants joueurs membres
		leerlingen kinderen spelers leden
		alunos alunas estudantes jogadores crianças
		ученики учеников учащиеся учащихся обучающихся дети детей игроки игроков участники участников
		الطلاب الطلبة الطالبات التلاميذ اللاعبون اللاعبين الأطفال`))
	titleWords = vocabulary(wordsOf(`class classes classroom grade year room homeroom form list roster register club team
		school primary elementary academy kindergarten group period term section table teacher total family boys girls
		attendance report exported generated printed updated possible
		clase curso grado lista listado grupo aula salón colegio escuela primaria infantil secundaria equipo familia
		sección maestro maestra profesor profesora tutor tutora chicos chicas asistencia informe
		classe liste groupe école collège équipe année enseignant enseignante professeur garçons filles
		klas groep lijst klassenlijst namenlijst leerlingenlijst basisschool leerkracht jongens meisjes totaal
		turma ano série escola professor professora chamada meninos meninas
		класс класса список группа группы школа команда учитель мальчики девочки итого всего
		الصف الفصل الشعبة قائمة كشف مدرسة المدرسة المجموعة الفريق المعلم المعلمة الأولاد البنات المجموع`))
	// staffWords label the adults who stand above or below a class.
	staffWords = vocabulary(wordsOf(`teacher teachers staff
		tutor tutora tutores maestro maestra maestros profesor profesora profesores
		enseignant enseignante professeur maître maîtresse leerkracht juf meester professor professora
		учитель учительница руководитель тренер
		المعلم المعلمة الأستاذ الأستاذة`))
	// sumWords begin a row of figures under a table.
	sumWords = vocabulary(wordsOf(`total totals sum average
		totales suma promedio moyenne totaal gemiddelde média
		итого всего
		المجموع المتوسط`))
	// values fill the columns that stand beside names.
	values = vocabulary(wordsOf(`male female boy girl yes no true false active inactive present absent na
		sí hombre mujer masculino femenino activo
		oui non garçon fille masculin féminin ja nee jongen meisje não feminino
		да нет м ж муж жен мужской женский
		نعم لا ذكر أنثى`))

	camelCase = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	word      = regexp.MustCompile(`\pL+`)
	// ending is such as those of "Name(s)", "Surname (required)", "Pupil's" and "Alumno/a".
	ending = regexp.MustCompile(`(?i)[/('’](s|a|o|as|os|required|optional|obligatorio|opcional)\b`)
	// russianFullName is the usual header in its dotted form: the initials of surname, name and patronymic.
	russianFullName = regexp.MustCompile(`^Ф\. ?И\.( ?О\.?)?`)
	// titleSign is a colon, an owner's "'s", a year, a page's number, an adult's "Mrs", a day, or how a message begins and ends.
	titleSign = regexp.MustCompile(`:(\s|$)|\pL['’]s\b|\b(19|20)\d\d\b|\d (of|de) \d|[!?]$|` +
		`(?i:^(mrs?|ms|miss|mx|sra?|srta|señora?|señorita|profe|hi|hello|dear|hola|sent from|enviado desde)\.? |^(thanks|gracias)\b|` +
		`^(\pL+day|lunes|martes|mi.rcoles|jueves|viernes),? \d)`)
	comment = regexp.MustCompile(`^(#|//)`)
	// classCode is such as 4B, 3º, 5th, 4Б or CM1.
	classCode = regexp.MustCompile(`(^|\s)\d{1,2}(\.?[º°ª]|(st|nd|rd|th|[A-Za-z])\b|\p{Cyrillic}(\s|$))|\bC[EM][12]\b`)
	// numberedName is such as "Pupil 12".
	numberedName = regexp.MustCompile(`^\pL{2}[^\d]*\d{1,4}\)?$`)
)

func wordsOf(text string) []string {
	plain := strings.Map(func(r rune) rune {
		if unicode.IsMark(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(camelCase.ReplaceAllString(text, "$1 $2")))
	return word.FindAllString(plain, -1)
}

// part is what a header says that its column holds.
type part int

const (
	noPart part = iota
	// someone is a header such as "Student", which may also be a value in a column of roles.
	someone
	fullName
	firstName
	prefix
	lastName
)

// partOf reads a cell as a header. "Parent's name" and "Student ID" have other words, and "Student 1" is somebody.
func partOf(text string) part {
	words := wordsOf(russianFullName.ReplaceAllString(ending.ReplaceAllString(text, ""), "ФИО"))
	known := func(w string) bool {
		return firstWords.has(w) || lastWords.has(w) || nameWords.has(w) || personWords.has(w) || crowdWords.has(w) || fillers.has(w)
	}
	first, named := firstWords.inAny(words), nameWords.inAny(words)
	last := lastWords.inAny(words) || named && slices.Contains(words, "family")
	switch {
	case len(words) == 1 && prefixWords.has(words[0]):
		return prefix
	case !every(words, known):
		return noPart
	case last && !first:
		return lastName
	case strings.ContainsFunc(text, unicode.IsDigit):
		return noPart
	case first && !last:
		return firstName
	case first || named:
		return fullName
	case (personWords.inAny(words) || crowdWords.inAny(words)) && !slices.Contains(words, "y"):
		return someone
	}
	return noPart
}

// isTitle reports whether a cell has any sign of a title.
func isTitle(c cell) bool { return isClearTitle(c) || classCode.MatchString(c.text) }

// isClearTitle is isTitle without a word and a class code, since "Owls 4B" looks just like "Ana 4B".
func isClearTitle(c cell) bool {
	words := wordsOf(c.text)
	return titleWords.inAny(words) || titleSign.MatchString(c.text) || isSureTitle(c)
}

// isSureTitle is isClearTitle without what may be a person. One sign is not enough, since Emma Class and Aula Hassan have one.
func isSureTitle(c cell) bool {
	words := wordsOf(c.text)
	signs := count(words, titleWords.has) + len(titleSign.FindAllString(c.text, 2))
	if signs > 0 && strings.ContainsFunc(titleSign.ReplaceAllString(c.text, ""), unicode.IsDigit) {
		signs++
	}
	return signs > 1 || crowdWords.inAny(words) || comment.MatchString(c.text) || isOnlyTitle(c) ||
		classCode.MatchString(c.text) && every(words, func(w string) bool { return len(w) <= 2 })
}

// isOnlyTitle reports whether a cell cannot be anything else, as "Girls", "Group 2" and "Total: 28" cannot.
func isOnlyTitle(c cell) bool {
	label, _, labelled := strings.Cut(c.text, ":")
	words := wordsOf(label)
	plain := func(w string) bool {
		return titleWords.has(w) || crowdWords.has(w) || personWords.has(w) || fillers.has(w) || len(w) == 1
	}
	return strings.HasSuffix(c.text, ":") || partOf(c.text) != noPart ||
		(titleWords.inAny(words) || crowdWords.inAny(words)) && (labelled || every(words, plain))
}

// isWordy reports whether a cell could be a name or a part of one, as an id, a class or an "F" could not.
func isWordy(c cell) bool {
	words := wordsOf(c.text)
	return !strings.ContainsFunc(c.text, unicode.IsDigit) && !strings.ContainsAny(c.text, "/:@") && !isOnlyTitle(c) &&
		!every(words, func(w string) bool { return len(w) == 1 || values.has(w) })
}

// isNameLike is isWordy, or a name with a number after it.
func isNameLike(c cell) bool { return isWordy(c) || numberedName.MatchString(c.text) && !isTitle(c) }
