//! Names for made-up clubs and players.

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
