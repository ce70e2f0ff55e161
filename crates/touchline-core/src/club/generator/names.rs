//! Names for made-up clubs and players.

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Rng;
use crate::club::Team;

const TOWNS: &str = "Aldermoor Brisaverde Corvenna Dunhallow Eskilvik Fontelume Grauwald Halvestad Isolabruna \
    Jezerna Kestrelby Lomarosa Marrowgate Nordhavre Orzaval Pedralva";
const CLUBS: &str = "Athletic City Rangers Rovers Sporting Town United Wanderers";
const GIVEN_NAMES: &str = "Adam Amadou Anders Bruno Caio Daniel Diego Emil Enzo Felix Goran Hugo Idris Ivan Jonas \
    Kenji Kwame Luca Marek Mateo Milan Nico Omar Pavel Rafael Ruben Samir Stefan Theo Tomás Viktor Yusuf";
const SURNAMES: &str = "Abara Aldana Bergvall Birkett Calloway Carvalhal Dembrow Drozd Ekholm Esposti Falkner Ferrante \
    Galvão Grabiec Haddadi Holloway Ibarrola Ishida Jansma Jelinek Kanoute Kessler Lindqvist Lombard Maduka Marchetti \
    Nakano Novotny Oduya Olmedo Pellerin Prokop Quintela Radovan Rosendahl Salcedo Sorrell Takeda Tavares Ulrich \
    Urrutia Valente Verhoef Whitlock Wolanski Yilmaz Zanetto Zeller";

const BRAZILIAN_TOWNS: &str = "Araçatiba Buritizeiro Caraúbas Itapuama Jacarandá Lajeadinho Mangabeira Paranaúba \
    Sapucaia Taquaruçu Umbuzeiro";
const BRAZILIAN_CLUBS: &str = "Atlético Esportivo Ferroviário Grêmio Náutico Operário União";
/// A given name, and after a colon what he is called if it is not that.
const BRAZILIAN_GIVEN_NAMES: &str = "Alexandre:Xandão André Antônio:Toninho Breno Caio Cléber:Clebinho Danilo Douglas \
    Eduardo:Dudu Everton Fábio:Fabinho Felipe Fernando:Nando Francisco:Chico Gabriel:Biel Gilberto:Gil Guilherme:Gui \
    Gustavo:Guga Henrique João:Joãozinho José:Zé Júlio:Julinho Leandro Leonardo:Léo Luiz:Luizão Marcelo Matheus \
    Murilo Paulo:Paulinho Pedro:Pedrinho Rafael:Rafinha Renan Roberto:Beto Rodrigo:Digão Sebastião:Tião Thiago \
    Vinícius:Vini Wellington";
const BRAZILIAN_SURNAMES: &str = "Almeida Araújo Barbosa Batista Cardoso Carvalho Conceição Costa Ferreira Gomes Lima \
    Martins Moraes Nascimento Oliveira Pereira Ribeiro Rocha Santos Silva Souza Teixeira";

/// Renames a generated club, its coach and its players, each of whom goes by a given name or a nickname.
pub fn give_brazilian_names(team: &mut Team, seed: u64) {
    let rng = &mut Rng::seed_from_u64(seed);
    let town = one_of(BRAZILIAN_TOWNS, rng);
    team.name = format!("{} {town}", one_of(BRAZILIAN_CLUBS, rng));
    team.short_name = town.to_uppercase().chars().take(3).collect();
    let mut given_names: Vec<_> = BRAZILIAN_GIVEN_NAMES.split_whitespace().collect();
    given_names.shuffle(rng);
    let mut people = given_names.into_iter().map(|names| {
        let (given, called) = names.split_once(':').unwrap_or((names, names));
        (format!("{given} {}", one_of(BRAZILIAN_SURNAMES, rng)), called.to_owned())
    });
    team.coach = people.next().unwrap_or_default().0;
    team.players.iter_mut().zip(people).for_each(|(player, names)| (player.name, player.shirt_name) = names);
}

/// A club with a name and a coach, and nothing else yet.
pub(super) fn club(rng: &mut Rng) -> Team {
    let (town, club) = (one_of(TOWNS, rng), one_of(CLUBS, rng));
    let short_name: String = town.to_uppercase().chars().take(3).collect();
    let coach = format!("{} {}", one_of(GIVEN_NAMES, rng), one_of(SURNAMES, rng));
    Team { coach, ..Team::new(format!("{town} {club}"), short_name) }
}

/// No two share a surname, which is all that the commentary calls them by.
pub(super) fn people(rng: &mut Rng, count: usize) -> Vec<String> {
    let mut surnames: Vec<_> = SURNAMES.split_whitespace().collect();
    surnames.shuffle(rng);
    surnames.into_iter().take(count).map(|surname| format!("{} {surname}", one_of(GIVEN_NAMES, rng))).collect()
}

fn one_of(words: &'static str, rng: &mut Rng) -> &'static str {
    words.split_whitespace().collect::<Vec<_>>().choose(rng).copied().unwrap_or_default()
}
