package roster_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/rules/fault"
	"github.com/wordlink/wordlink/rules/roster"
)

func TestNamesAreFoundHoweverTheyArePasted(t *testing.T) {
	want := []string{"Amelia", "Sam B.", "Zoë", "Mary-Jane O'Neil"}
	for name, pasted := range map[string]string{
		"lines":            "Amelia\r\nSam B.\r\n\r\n  Zoë \r\nMary-Jane O'Neil\r\n",
		"numbers":          "1. Amelia\n2) Sam B.\n3 - Zoë\n10 Mary-Jane O'Neil",
		"tight numbers":    "1.Amelia\n(2) Sam B.\n3: Zoë\n4.\tMary-Jane O'Neil",
		"bullets":          "Year 2 Owls:\n• Amelia\n- Sam B.\n* Zoë\n•\tMary-Jane O'Neil",
		"commas":           "Amelia, Sam B.,Zoë; Mary-Jane O'Neil,",
		"a sentence":       "Owls: Amelia, Sam B., Zoë and Mary-Jane O'Neil",
		"a serial comma":   "Amelia, Sam B., Zoë, and Mary-Jane O'Neil",
		"wrapped commas":   "Amelia, Sam B., Zoë,\nMary-Jane O'Neil",
		"a row":            "Amelia\tSam B.\tZoë\tMary-Jane O'Neil",
		"a column":         "\ufeffName\n\"Amelia\"\nSam B.\u00a0\nZoë\nMary-Jane O'Neil",
		"a numbered table": "1\tAmelia\t2019-03-04\n2\tSam B.\t4/5/2019\n3\tZoë\t\n4\tMary-Jane O'Neil\t",
		"surnames first":   "Name\nJones, Amelia\nSam B.\nLi, Zoë\nRoy, Mary-Jane O'Neil",
		"in one column":    "No\tPupil\tClass\n1\tJones, Amelia\t2B\n2\tRoy, Sam B.\t2B\n3\tLi, Zoë\t2B\n4\tRoy, Mary-Jane O'Neil\t2B",
		"a quoted column":  "Student,Class\n\"Jones, Amelia\",2B\nSam B.,2B\n\"Li, Zoë\",2B\nMary-Jane O'Neil,2B",
		"named parts":      "Surname, First name\nJones, Amelia\nRoy, Sam B.\nLi, Zoë\nRoy, Mary-Jane O'Neil",
		"a titled table":   "Year 2 Owls\nNachname;Vorname\nJones;Amelia\nRoy;Sam B.\nLi;Zoë\nRoy;Mary-Jane O'Neil",
		"a headed row":     "Alunos\nAmelia, Sam B., Zoë e Mary-Jane O'Neil",
		"a register":       "No\tSurname\tFirst name\n1\tJones\tAmelia\n2\t\tSam B.\n3\tLi\tZoë\n4\tRoy\tMary-Jane O'Neil",
	} {
		if got, err := roster.Split(pasted); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
}

func TestSurnamesAreNotTakenForChildren(t *testing.T) {
	for _, pasted := range []string{"Jones, Amelia\nLi, Zoë", "Amelia\tJones\tF\nZoë\tLi\tF",
		"Jones, Amelia\nLi, Zoë\nBen", "Jones,Amelia,2B\nLi,Zoë,2B", "Jones;Amelia;04.03.2019\nLi;Zoë;05.04.2019"} {
		if got, err := roster.Split(pasted); fault.CodeOf(err) != fault.AmbiguousList {
			t.Errorf("%q gives %q, %v", pasted, got, err)
		}
	}
}

func TestASecondPasteAddsOnlyTheLatecomers(t *testing.T) {
	first, _ := roster.Sort(nil, []string{"Sam", "Amelia", "sam"})
	class := first.Added
	if want := []string{"Sam", "Amelia", "sam 2"}; !slices.Equal(class, want) {
		t.Fatalf("the class is %q, want %q", class, want)
	}
	second, _ := roster.Sort(class, []string{"AMELIA", "Sam", "Sam", "Sam", "Ben"})
	if !slices.Equal(second.Added, []string{"Sam 3", "Ben"}) || len(second.Known) != 3 || !slices.Equal(second.Numbered, []string{"Sam 3"}) {
		t.Errorf("the second paste gives %q", second)
	}
}

func TestANameThatCannotBeUsedIsNamed(t *testing.T) {
	_, err := roster.Sort(nil, []string{"Zoë", "Amelia Ben Cara Dev Eli Fay"})
	if err == nil || !strings.Contains(err.Error(), "‘Amelia Ben Cara Dev Eli Fay’ cannot be used. A name has at most 24") {
		t.Errorf("got %v", err)
	}
}

func TestACodeIsReadAsAChildTypesIt(t *testing.T) {
	want := roster.Code(12_345_678_901)
	for _, typed := range []string{strings.Join(roster.Groups(want), " "), "012-345-678-901", " O12345678.9ol ", "０12345678901"} {
		if got, err := roster.ReadCode(typed); got != want {
			t.Errorf("%q is read as %q, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"", "01234567890", "0123456789012", "012345x78901"} {
		if got, err := roster.ReadCode(typed); err == nil {
			t.Errorf("%q is read as %q", typed, got)
		}
	}
}
