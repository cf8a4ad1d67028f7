package blocklist_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/wordlink/wordlink/dicts"
	"github.com/wordlink/wordlink/handlers/app/blocklist"
	"github.com/wordlink/wordlink/rules/names"
)

func shipped() blocklist.Lists {
	lists := blocklist.Lists{}
	for _, language := range dicts.Languages() {
		lists[language] = func() blocklist.List { return blocklist.Builtin(language) }
	}
	return lists
}

const innocentNames = `Penelope, Penélope Cruz, Conrad, Konrad, Constance, Constanza, Marcus, Dickens, Dick Van Dyke, Connie, Connor, Conor,
	Cassandra, Pete, Peter, Petra, Pia, Coco, Lola, Lulu, Mimi, Nina, Ana, Ana L, Anna, Anne, Analía, Anabel, Pepe, Paco, Concha, Conchita,
	Concepción, Consuelo, Dolores, Pilar, Jesús, Ángel, Iñaki, Íñigo, Nuño, Pau, Paulo, Mateo, Marisol, Maricarmen, Maricela, Puri, Teo, Cuca,
	Culebras, Porras, Vergara, Zorrilla, Pollán, Cabrera, Capello, Mercedes, Montserrat, Inés, Raúl, Salomé, Salomon, Fanny, Bérénice, Benoît, Cunégonde,
	Conan, Colette, Gaël, Noémie, Nicole, Pierre, Pénélope, Violette, Viola, Violeta, Baptiste, Bitterlin, Lecomte, Leconte, Chatelain,
	Merlin, Pétronille, Sacha, Titouan, Zoé, Anaïs, Annalena, Fickenscher, Marschall, Hürlimann, Moser, Mösel, Kotter, Schwarz, Dieter, Jürgen, Uwe,
	Gerber, Nina Popp, Fritz, Heike, Maximilian, Sören, Nutter, Titus, Pissarro, João Pinto, Conceição, Cauã, Caio, Cunha,
	Rui Rego, Picasso, Fodor, Putnam, Raquel, Mônica, Bianca, Rolando, Xavier, Thiago, Vitória, Cora, Cuba, Bento, Nuno, Pedro, Lúcia, Sérgio,
	Clase con Ana, 5º ano B, Primer año, Snake Bite, Pet Lovers, Bitte Klasse 4, Les Pingouins, Die Füchse, Os Gatos`

func TestTheListsOfAllLanguagesLetInnocentNamesPass(t *testing.T) {
	lists := shipped()
	for name := range strings.SplitSeq(innocentNames, ",") {
		if _, err := lists.CleanName(strings.TrimSpace(name)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestEachLanguagesListsGuardNamesWithOrWithoutAccents(t *testing.T) {
	lists := shipped()
	for name := range strings.SplitSeq("Gilipollas,El Cabrón,cabron 7,Coño,m1erda,Culo,Connard,Enculé,encule,Pédé,Grosse Merde,Gros Con,Ta gueule,filsdepute,Arschloch,fickdich,Drecksack,Scheiße,SCHEISSE,Wichser,Marica,concha de tu madre,Caralho,Buceta,Babaca,p o r r a", ",") {
		if !lists.Offends(name) {
			t.Errorf("%s passes", name)
		}
	}
}

func TestEveryMadeUpNameIsFitToShow(t *testing.T) {
	lists := shipped()
	for _, language := range dicts.Languages() {
		stock := dicts.ExamplesIn(language).Names
		for _, gender := range stock.Genders {
			for quality := range strings.FieldsSeq(gender.Qualities) {
				for animal := range strings.FieldsSeq(gender.Animals) {
					one := names.Stock{QualityFirst: stock.QualityFirst, Genders: []names.Gender{{Animals: animal, Qualities: quality}}}
					name := one.Invent(rand.New(rand.NewPCG(1, 1)))
					if _, err := lists.CleanName(name); err != nil {
						t.Errorf("%s: %v", name, err)
					}
				}
			}
		}
	}
}
