//! Names for a career's made-up clubs and players, of which it needs far more than one generated team does.

use rand::seq::IndexedRandom;

use super::Rng;

const TOWN_STARTS: &str = "Alder Ash Bel Black Bram Brook Cald Crane Dun East Elm Fair Fen Glen Gold Hart High Holl \
    Ives Kirk Lang Lin Marl Mill Nether Oak Pen Raven Red Rock Sand Stan Thorn Ul Wes Whit Wick Yar";
const TOWN_ENDS: &str = "borough bourne bury by combe dale field ford gate ham haven mere minster mouth stead ton wood";
const CLUBS: &str = "Albion Athletic City County Rangers Rovers Town United Wanderers";
const GIVEN_NAMES: &str = "Aaron Abel Adrian Ahmed Alan Alex Ali Andrés Anton Aron Axel Ben Boris Bram Callum Carlos \
    Cedric Conor Dario David Davi Denis Dylan Edu Elias Emre Eric Ethan Fabio Femi Filip Finn Gabriel Gael Hamza \
    Haruto Henrik Ibrahim Igor Isaac Iván Jakub Jamal Javier Jesper Joel Jorge Josip Jun Kai Karim Kofi Lars Leon \
    Liam Lorenzo Lucas Malik Marco Martin Matteo Max Miguel Mikkel Moussa Nabil Nathan Niall Noah Oliver Oscar Pablo \
    Paulo Piotr Rasmus Renan Riku Rui Sam Sergio Simon Sven Tariq Thiago Tiago Tom Umar Vasco Wes Xavi Yann Zoran";
const SURNAMES: &str = "Abbott Acosta Adeyemi Aguiar Akers Albrecht Amaral Andrade Antic Arnesen Asante Aydin Babic \
    Bakker Balogh Baptiste Barros Bauer Bellamy Benali Berger Bianco Blythe Boateng Bonnet Borja Brandt Brennan \
    Bruun Burke Cabrera Camara Caron Carver Castell Cerny Chandler Cisse Clarke Coelho Conti Cordero Cullen Dahl \
    Dalton Danso Delgado Demir Devlin Diallo Dobre Donati Doyle Duarte Dudek Dumont Eastwood Eberle Egan Ekdal Elmas \
    Engel Escobar Eze Fabbri Faria Farrell Faure Fischer Flynn Fofana Fonseca Forsberg Fujita Gallo Garrido Gauthier \
    Gibbs Godoy Gorski Graf Greer Gruber Guerra Haas Halilovic Hansen Hara Hayes Hedlund Herrera Hofer Holm Horvat \
    Hussein Ibarra Ilic Ingram Inoue Ivanov Iwobu Jansen Jarvis Jensen Jovic Juhl Kaya Keane Keita Kemp Kimura Klein \
    Koch Kone Kovar Kral Kuipers Lacroix Lambert Lang Larsen Leal Lemaire Leone Lindgren Lowe Lozano Lund Macedo \
    Madsen Maier Malek Mancini Marin Medina Mensah Meyer Molnar Morel Mori Moura Nagy Navarro Neves Ndiaye Nolan Novak \
    Nunes Nyberg Obi Ochoa Okafor Olsen Orban Ortega Osei Owens Pacheco Palmer Parisi Pavlik Peeters Perrin Petrov \
    Pinto Popa Prieto Quaresmo Quinn Radic Ramos Reid Renard Ricci Rivas Roth Rowe Russo Sakai Salas Sandberg Sarr \
    Sauer Serra Sharpe Sikora Soares Sow Stein Strand Suarez Sykes Tanaka Teller Thiam Toledo Toth Traore Tucker Ueda \
    Urban Uribe Valdez Varga Vidal Villa Visser Vogel Vukovic Walsh Weber Wieczorek Winter Wolff Wren Yamada Yates \
    Yildiz Zamora Zielinski Zoric";

fn one_of(words: &'static str, rng: &mut Rng) -> &'static str {
    Vec::from_iter(words.split_whitespace()).choose(rng).copied().unwrap_or_default()
}

/// A few tries are made for one that is not `taken`, and the last stands.
fn unused(mut draw: impl FnMut() -> String, is_taken: impl Fn(&str) -> bool) -> String {
    (0..50).map(|_| draw()).find(|name| !is_taken(name)).unwrap_or_else(draw)
}

pub(super) fn club(rng: &mut Rng, is_taken: impl Fn(&str) -> bool) -> String {
    unused(|| format!("{}{} {}", one_of(TOWN_STARTS, rng), one_of(TOWN_ENDS, rng), one_of(CLUBS, rng)), is_taken)
}

pub(super) fn person(rng: &mut Rng, is_taken: impl Fn(&str) -> bool) -> String {
    unused(|| format!("{} {}", one_of(GIVEN_NAMES, rng), one_of(SURNAMES, rng)), is_taken)
}
