//! Names for made-up clubs and players.

use rand::seq::{IndexedRandom, SliceRandom};

use super::Chance;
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
pub(super) fn club(chance: &mut Chance) -> Team {
    let (town, club) = (one_of(TOWNS, chance), one_of(CLUBS, chance));
    let short_name: String = town.to_uppercase().chars().take(3).collect();
    let coach = format!("{} {}", one_of(GIVEN_NAMES, chance), one_of(SURNAMES, chance));
    Team { coach, ..Team::new(format!("{town} {club}"), short_name) }
}

/// No two share a surname, which is all that the commentary calls them by.
pub(super) fn people(chance: &mut Chance, count: usize) -> Vec<String> {
    let mut surnames: Vec<_> = SURNAMES.split_whitespace().collect();
    surnames.shuffle(chance);
    surnames.into_iter().take(count).map(|surname| format!("{} {surname}", one_of(GIVEN_NAMES, chance))).collect()
}

fn one_of(words: &'static str, chance: &mut Chance) -> &'static str {
    words.split_whitespace().collect::<Vec<_>>().choose(chance).copied().unwrap_or_default()
}
