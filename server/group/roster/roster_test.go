package roster_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"parlor/server/fault"
	"parlor/server/group/roster"
)

const three = "Ana García / Ben O'Neil / Zoë Lee-Ito"

// read returns a list's names with slashes between them.
func read(text string, answers map[string]string) (string, error) {
	reading, err := roster.Read(text, "", answers)
	if err == nil {
		err = reading.Unanswered()
	}
	var names []string
	for _, name := range reading.Names {
		names = append(names, name.Name)
	}
	return strings.Join(names, " / "), err
}

func TestEveryFormOfAListGivesTheSameNames(t *testing.T) {
	for form, text := range map[string]string{
		"plain":                   "Ana García\nBen O'Neil\nZoë Lee-Ito",
		"blank rows":              "\n\nAna García\n\nBen O'Neil\n  \n\t\nZoë Lee-Ito\n\n",
		"first row set apart":     "Ana García\n\nBen O'Neil\nZoë Lee-Ito",
		"Windows":                 "\ufeffAna\u00a0García \r\nBen  O'Neil\u200b\r\n\u202aZoë Lee-Ito\u202c\r\n\x1a",
		"old Mac":                 "Ana García\rBen O'Neil\rZoë Lee-Ito",
		"numbered":                "1. Ana García\n2) Ben O'Neil\n10.Zoë Lee-Ito\n11.",
		"numbered in other ways":  "1 - Ana García\n#2 Ben O'Neil\n(3) Zoë Lee-Ito",
		"numbered in Spanish":     "1.- Ana García\n2.- Ben O'Neil\n3.- Zoë Lee-Ito",
		"numbered by Word":        "1.\tAna García\n2.\tBen O'Neil\n3.\tZoë Lee-Ito",
		"lettered":                "a) Ana García\nb. Ben O'Neil\nc) Zoë Lee-Ito",
		"lettered in capitals":    "A. Ana García\nB. Ben O'Neil\nC. Zoë Lee-Ito",
		"bulleted":                "• Ana García\n- [ ] Ben O'Neil\n\uf0b7\tZoë Lee-Ito",
		"indented":                "Ana García\n\tBen O'Neil\n\t\tZoë Lee-Ito",
		"commas at the ends":      "Ana García,\nBen O'Neil,\nZoë Lee-Ito",
		"title":                   "Class 4B\nAna García\nBen O'Neil\nZoë Lee-Ito",
		"titles":                  "Oak Primary School\nMs Ito's Owls\n-----\n\nAna García\nBen O'Neil\nZoë Lee-Ito\nTotal: 3",
		"title with a comma":      "Ms Ito, Room 4\nAna García\nBen O'Neil\nZoë Lee-Ito",
		"title in Spanish":        "3º A\nLISTA DE ALUMNOS\nAna García\nBen O'Neil\nZoë Lee-Ito",
		"title over numbers":      "Owls\n1. Ana García\n2. Ben O'Neil\n3. Zoë Lee-Ito",
		"title over a header":     "Owls\nName\nAna García\nBen O'Neil\nZoë Lee-Ito",
		"title over a table":      "Owls\n7\tAna García\t4B\n8\tBen O'Neil\t4B\n9\tZoë Lee-Ito\t4B",
		"headings within":         "Girls\nAna García\nBoys:\nBen O'Neil\nGroup 2\nZoë Lee-Ito\n3 pupils",
		"header":                  "STUDENT NAME\nAna García\nBen O'Neil\nZoë Lee-Ito",
		"header in Spanish":       "Alumno/a\nAna García\nBen O'Neil\nZoë Lee-Ito",
		"title in French":         "Liste des élèves\nCM1\nAna García\nBen O'Neil\nZoë Lee-Ito",
		"header in French":        "Nom de famille;Prénom de l’élève\nGarcía;Ana\nO'Neil;Ben\nLee-Ito;Zoë",
		"header in Dutch":         "Groep 5\nAchternaam;Roepnaam\nGarcía;Ana\nO'Neil;Ben\nLee-Ito;Zoë",
		"header in Portuguese":    "Turma 4A\nNome do aluno\nAna García\nBen O'Neil\nZoë Lee-Ito",
		"title in Russian":        "Список 4Б класса\nФ.И.О. ученика\nAna García\nBen O'Neil\nZoë Lee-Ito\nИтого: 3",
		"header in Russian":       "Фамилия;Имя;Пол\nGarcía;Ana;ж\nO'Neil;Ben;м\nLee-Ito;Zoë;ж",
		"title in Arabic":         "قائمة الطلاب\nاسم الطالب\nAna García\nBen O'Neil\nZoë Lee-Ito",
		"header in Arabic":        "اسم العائلة\tالاسم الأول\nGarcía\tAna\nO'Neil\tBen\nLee-Ito\tZoë",
		"one line in French":      "Ana García, Ben O'Neil et Zoë Lee-Ito",
		"one line":                "Ana García, Ben O'Neil, Zoë Lee-Ito",
		"one line as a sentence":  "Class 4: Ana García, Ben O'Neil and Zoë Lee-Ito.",
		"one line under a title":  "My class\nAna García,Ben O'Neil,Zoë Lee-Ito",
		"one line, numbered":      "1. Ana García, 2. Ben O'Neil, 3. Zoë Lee-Ito",
		"one row of a sheet":      "Ana García\tBen O'Neil\tZoë Lee-Ito",
		"an e-mail's recipients":  "García, Ana <ana@example.org>; O'Neil, Ben <b@example.org>; Zoë Lee-Ito <z@example.org>",
		"last, first":             "García, Ana\nO'Neil, Ben\nLee-Ito, Zoë",
		"last, first, numbered":   "Name\n1. García, Ana\n2. O'Neil, Ben\n3. Lee-Ito, Zoë",
		"last, first, quoted":     "Name,Class\n\"García, Ana\",4B\n\"O'Neil, Ben\",4B\n\"Lee-Ito, Zoë\",4B",
		"last, first, in a sheet": "Nº;Apellidos, Nombre;Curso\n1;García, Ana;4º\n2;O'Neil, Ben;4º\n3;Lee-Ito, Zoë;4º",
		"first and last":          "First name,Last name\nAna,García\nBen,O'Neil\nZoë,Lee-Ito",
		"last and first":          "Surname (required)\tForename(s)\nGarcía\tAna\nO'Neil\tBen\nLee-Ito\tZoë",
		"name and surname":        "Surname;Name\nGarcía;Ana\nO'Neil;Ben\nLee-Ito;Zoë",
		"whole name and surname":  "Name;Surname\nAna García;García\nBen O'Neil;O'Neil\nZoë Lee-Ito;Lee-Ito",
		"apellidos y nombre":      "sep=;\nAPELLIDOS;NOMBRE\nGarcía;Ana\nO'Neil;Ben\nLee-Ito;Zoë",
		"a school's export": "Class list,,,,\nExported 3 Sept,,,,\n,,,,\nStudent ID,Parent name,last_name,firstName,Notes\n" +
			"101,Eva Ruiz,García,Ana,\"nuts,\nbees\"\n102,Tom Hill,O'Neil,Ben,\n,,,,\n" +
			"Student ID,Parent name,last_name,firstName,Notes\n103,Kim Lee,Lee-Ito,Zoë,\nTotal,3,,,",
		"other columns":        "S01,Ana García,ana@example.org,2016-03-01,F,4B\nS02,Ben O'Neil,b@example.org,3 May 2016,M,4B\nS03,Zoë Lee-Ito,,1/2/2016,F,Year 4",
		"class first":          "Year 4\tAna García\nYear 4\tBen O'Neil\nYear 4\tZoë Lee-Ito",
		"a column of roles":    "Ana García,student\nBen O'Neil,student\nZoë Lee-Ito,student",
		"a column of houses":   "Ana García;Owls\nBen O'Neil;Owls\nZoë Lee-Ito;Owls",
		"a German header":      "Name;Vorname;Klasse\nGarcía;Ana;4b\nO'Neil;Ben;4b\nLee-Ito;Zoë;4b",
		"tables side by side":  "No.\tName\t\tNo.\tName\n1\tAna García\t\t3\tBen O'Neil\n2\tZoë Lee-Ito\t\t4\t",
		"teams":                "Teacher: Ms Ito\nRed table: Ana García, Ben O'Neil and Zoë Lee-Ito",
		"whole and first name": "Name,First name\nAna García,Ana\nBen O'Neil,Ben\nZoë Lee-Ito,Zo",
		"remarks in a header":  "Name (parent),Name (child)\nEva,Ana García\nTom,Ben O'Neil\nKim,Zoë Lee-Ito",
		"a title with years":   "Owls 2025-2026\nAna García\nBen O'Neil\nZoë Lee-Ito",
		"a pair":               "Ana García & Ben O'Neil\nZoë Lee-Ito",
		"a role under each":    "Ana García\nStudent\nBen O'Neil\nStudent\nZoë Lee-Ito\nStudent",
		"remarks":              "Ana García (absent)\nBen O'Neil - nut allergy\nZoë Lee-Ito*",
		"ids and phones":       "Ana García 104233\nBen O'Neil 07700 900123\nZoë Lee-Ito +34 600 123 456",
		"asides in the line":   "Ana García (ana@example.org)\nBen O'Neil - 03/04/2016\nZoë Lee-Ito",
		"lined up with spaces": "Name          Class\nAna García    4B\nBen O'Neil    4B\nZoë Lee-Ito   4B",
		"from a chat":          "```text\n**Ana García**\n⭐ Ben O'Neil 👍🏽\nZoë Lee-Ito 👩\u200d🎨 ✅\n```",
		"totals":               "Name,Won,Lost\nAna García,1,2\nBen O'Neil,3,4\nZoë Lee-Ito,5,6\nTotal,9,12\nAverage,3,4",
		"a Markdown table":     "| Name | Age |\n|---|---|\n| Ana García | 9 |\n| Ben O'Neil | 8 |\n| Zoë Lee-Ito | 9 |",
		"quoted":               "\"Ana García\" \n“Ben O'Neil”\n\"Zoë Lee-Ito\"",
	} {
		names, err := read(text, nil)
		assert.NoError(t, err, form)
		assert.Equal(t, three, names, form)
	}
}

func TestADutchPrefixGoesBeforeItsSurname(t *testing.T) {
	for _, text := range []string{
		"Roepnaam;Tussenvoegsel;Achternaam\nJan;van der;Berg\nEva;;Smit",
		"Achternaam,Voorvoegsel(s),Voornaam,Groep\nBerg,van der,Jan,5\nSmit,,Eva,5",
		"Naam\tTussenv.\tVoornaam\nBerg\tvan der\tJan\nSmit\t\tEva",
		"Naam;Tussenvoegsel;Achternaam\nJan;van der;Berg\nEva;;Smit",
		"Naam;Tussenvoegsel;Achternaam\nJan van der Berg;van der;Berg\nEva Smit;;Smit",
	} {
		names, err := read(text, nil)
		assert.NoError(t, err, text)
		assert.Equal(t, "Jan van der Berg / Eva Smit", names, text)
	}
}

func TestNamesThatLookLikeSomethingElseAreKept(t *testing.T) {
	for text, want := range map[string]string{
		"Ana":                                                           "Ana",
		"José Luis García López":                                        "José Luis García López",
		"Cher\nAna García\nBen Ito":                                     "Cher / Ana García / Ben Ito",
		"李明\nAl Li\nBo Ng\nCy Oh\nDi Wu":                                "李明 / Al Li / Bo Ng / Cy Oh / Di Wu",
		"Name\nJo\nAl Li\nBo Ng\nCy Oh\nDi Wu":                          "Jo / Al Li / Bo Ng / Cy Oh / Di Wu",
		"Student 1\nStudent 2\nStudent 3":                               "Student 1 / Student 2 / Student 3",
		"Pupil 1, Pupil 2, Pupil 3":                                     "Pupil 1 / Pupil 2 / Pupil 3",
		"7,Pupil 1,4B\n8,Pupil 2,4B":                                    "Pupil 1 / Pupil 2",
		"Pupil A\nPupil B\nPupil Y":                                     "Pupil A / Pupil B / Pupil Y",
		"Team 1\nTeam 2":                                                "Team 1 / Team 2",
		"Nina\nAna\nNiño\nBen":                                          "Nina / Ana / Niño / Ben",
		"Nina\t4B\nAna\t4B":                                             "Nina / Ana",
		"Ana Mesa\nJulia Child\nBen Last":                               "Ana Mesa / Julia Child / Ben Last",
		"A. Smith\nC. Jones\nB. Lee\nAna G.":                            "A. Smith / C. Jones / B. Lee / Ana G.",
		"\"Bobby\" Tables\nAna\nCy \"Doc\" Lee":                         "\"Bobby\" Tables / Ana / Cy \"Doc\" Lee",
		"Martin King, Jr.\nAna":                                         "Martin King Jr. / Ana",
		"李明、王芳、张伟":                                                      "李明 / 王芳 / 张伟",
		"Red: Ana, Ben\nBlue: Cy, Di":                                   "Ana / Ben / Cy / Di",
		"Table 1: Ana\nTable 2: Ben":                                    "Ana / Ben",
		"Mia y Leo\nJosé Ortega y Gasset":                               "Mia / Leo / José Ortega y Gasset",
		"Robert (Bob)\nAna (2)\nana - b":                                "Robert (Bob) / Ana (2) / ana - b",
		"أسماء\nطالب\nليلى":                                             "أسماء / طالب / ليلى",
		"Ana Costa e Silva\nJan van Dijk":                               "Ana Costa e Silva / Jan van Dijk",
		"Ana; Ben":                                                      "Ana / Ben",
		"Ana, Ben, Cy, Di,\nEd, Flo":                                    "Ana / Ben / Cy / Di / Ed / Flo",
		"First,Last\nCher,\nAna,García":                                 "Cher / Ana García",
		"García López, Ana\nRuiz, José Luis":                            "Ana García López / José Luis Ruiz",
		"Apellido 1;Apellido 2;Nombre\nGarcía;López;Ana\nRuiz;Ruiz;Eva": "Ana García López / Eva Ruiz Ruiz",
	} {
		names, err := read(text, nil)
		assert.NoError(t, err, text)
		assert.Equal(t, want, names, text)
	}
}

func TestWhatIsAmbiguousIsAsked(t *testing.T) {
	for _, c := range []struct {
		text, question string
		line           int
		choices        map[string]string
	}{
		{"Ana\tGarcía\nBen\tIto", "columns", 1, map[string]string{"1+2": "Ana García / Ben Ito", "2+1": "García Ana / Ito Ben", "1": "Ana / Ben"}},
		{"1,García,Ana,4B\n2,Ito,Ben,4B", "columns", 1, map[string]string{"3+2": "Ana García / Ben Ito"}},
		{"García;López;Ana\nRuiz;Sanz;Eva", "columns", 1, map[string]string{"3+1+2": "Ana García López / Eva Ruiz Sanz"}},
		{"Mia, Leo", "commas", 1, map[string]string{"each": "Mia / Leo", "2+1": "Leo Mia"}},
		{"Mia,Leo", "commas", 1, map[string]string{"each": "Mia / Leo"}},
		{"Ana\nPage 1 of 2\nBen", "heading", 2, map[string]string{"title": "Ana / Ben"}},
		{"Cy Lee\nDi Wu\nGarcía, Ana", "commas", 3, map[string]string{"2+1": "Cy Lee / Di Wu / Ana García", "each": "Cy Lee / Di Wu / García / Ana"}},
		{"Ana Ruiz, Ben Ito\nCy Lee, Di Wu", "commas", 1, map[string]string{"each": "Ana Ruiz / Ben Ito / Cy Lee / Di Wu"}},
		{"Ana\nMs Ito's class\nBen", "heading", 2, map[string]string{"title": "Ana / Ben", "name": "Ana / Ms Ito's class / Ben"}},
		{"Emma Class\nBen\nCy", "heading", 1, map[string]string{"title": "Ben / Cy", "name": "Emma Class / Ben / Cy"}},
		{"Class, Emma\nIto, Ben\nLee, Cy", "heading", 1, map[string]string{"title": "Ben Ito / Cy Lee"}},
		{"Owls - autumn term\nBen\nCy", "heading", 1, map[string]string{"title": "Ben / Cy"}},
		{"Ana's twin\nBen\nCy", "heading", 1, map[string]string{"name": "Ana's twin / Ben / Cy"}},
		{"Ana\n2. Ben\n3. Cy", "heading", 1, map[string]string{"name": "Ana / Ben / Cy"}},
		{"Ana\n• Ben\n• Cy", "heading", 1, map[string]string{"name": "Ana / Ben / Cy"}},
		{"Ana\nBen,4B\nCy,4B", "heading", 1, map[string]string{"name": "Ana / Ben / Cy"}},
		{"Ana,none\nBen,b@example.org\nCy,c@example.org", "heading", 1, map[string]string{"title": "Ben / Cy"}},
		{"Mrs Smith\nAna\nBen\nSent from my phone", "heading", 1, map[string]string{"title": "Ana / Ben"}},
		{"Boys: Ben, Cy, Ed\nGirls: Ana", "heading", 2, map[string]string{"name": "Ben / Cy / Ed / Ana"}},
		{"Ana 4B\nAna\nBen", "heading", 1, map[string]string{"title": "Ana / Ben", "name": "Ana 4B / Ana / Ben"}},
		{"Owls\nAna García\nBen Ito\nCy Lee\nDi Wu", "heading", 1, map[string]string{"title": "Ana García / Ben Ito / Cy Lee / Di Wu"}},
		{"Ana\nBen\nName\nOmar\nZoë", "heading", 1, map[string]string{"name": "Ana / Ben / Omar / Zoë"}},
		{"Ana,García\nFirst name,Last name\nZoë,Lee", "heading", 1, map[string]string{"name": "Ana García / Zoë Lee", "title": "Zoë Lee"}},
		{"Sheet1\nAna\nBen", "heading", 1, map[string]string{"title": "Ana / Ben"}},
		{"Ana\nN/A\nBen\nhttps://example.org/owls\nowls.xlsx", "heading", 2, map[string]string{"title": "Ana / Ben"}},
		{"Ana Ben Cy Di Ed", "commas", 1, map[string]string{"words": "Ana / Ben / Cy / Di / Ed", "each": "Ana Ben Cy Di Ed"}},
		{"Owls\nGarcía, Ana\nIto, Ben", "heading", 1, map[string]string{"title": "Ana García / Ben Ito"}},
	} {
		reading, err := roster.Read(c.text, "", map[string]string{c.question: "no such choice"})
		require.NoError(t, err, c.text)
		require.Len(t, reading.Questions, 1, c.text)
		assert.Empty(t, reading.Names, c.text)
		asked := reading.Questions[0]
		assert.Equal(t, []any{c.question, c.line, ""}, []any{asked.ID, asked.Line, asked.Answer}, c.text)
		assert.ErrorContains(t, reading.Unanswered(), fmt.Sprintf("Line %d, ", c.line))
		for _, choice := range asked.Choices {
			if want, tried := c.choices[choice.ID]; tried {
				names, err := read(c.text, map[string]string{c.question: choice.ID})
				assert.NoError(t, err, c.text)
				assert.Equal(t, want, names, c.text)
				assert.Contains(t, names, strings.Join(choice.Sample, " / "), c.text)
				delete(c.choices, choice.ID)
			}
		}
		assert.Empty(t, c.choices, "%q lacks these choices", c.text)
	}
}

func TestWhatWasAssumedCanBeChosenOtherwise(t *testing.T) {
	names, err := read("Owls\n\nAna\nBen", map[string]string{"heading": "title"})
	require.NoError(t, err)
	assert.Equal(t, "Ana / Ben", names)
	names, err = read("Ana, García\nBen, Ito", map[string]string{"commas": "1+2"})
	require.NoError(t, err)
	assert.Equal(t, "Ana García / Ben Ito", names)
}

func TestWhatCannotBeReadIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string][2]string{
		" \n,,,\n":                            {"list_empty", ""},
		"First name,Last name":                {"list_empty", ""},
		"PK\x03\x04\x14\x00":                  {"list_unreadable", ""},
		"Ana\nben@example.org\nCy":            {"list_name", "ben@example.org"},
		"Name,Class\nAna,4B\n,4B":             {"list_name", "4B"},
		"Name,Class\nAna,4B\nIto, Ben,4B":     {"list_name", "Ito, Ben,4B"},
		"Ana / Ben / Cy":                      {"list_name", "Ana / Ben / Cy"},
		"1. Ana 2. Ben 3. Cy":                 {"list_name", "1. Ana 2. Ben 3. Cy"},
		"Ana\t4B\nBen\t4B\nCy; Di\t4B\nEd\t4": {"list_name", "Cy; Di 4B"},
	} {
		_, err := read(text, nil)
		require.Len(t, fault.From(err).Fields, 1, text)
		assert.Equal(t, want, [2]string{fault.From(err).Fields[0].Code, fault.From(err).Fields[0].Subject}, text)
	}
	_, err := read(strings.Repeat("Ana\n", 2001), nil)
	assert.True(t, fault.Is(err, fault.GroupFull))
}

func TestNoLineIsDroppedUnnoticed(t *testing.T) {
	pieces := []string{"Ana", "García", "Ben Ito", "Name", "Surname", "Class 4", "12", "1. ", "a@b.org", "\"", ",", ", ", ";", "\t", "   ", "\n", "\n", "\n", ":", "A. "}
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		var text strings.Builder
		for range random.IntN(16) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		reading, err := roster.Read(text.String(), "", map[string]string{"heading": "title", "commas": "each", "columns": "2+1"})
		if err != nil || reading.Unanswered() != nil || strings.Contains(text.String(), `"`) {
			continue
		}
		seen := map[int]bool{}
		for _, name := range reading.Names {
			seen[name.Line] = true
		}
		for _, skipped := range reading.Skipped {
			seen[skipped.Line] = true
		}
		for i, line := range strings.Split(text.String(), "\n") {
			require.Equal(t, strings.Trim(line, ",;:\t ") != "", seen[i+1], "line %d of %q", i+1, text.String())
		}
	}
}
