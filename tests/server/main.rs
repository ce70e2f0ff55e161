//! The online server, run as a program and spoken to over HTTP.
#![cfg(test)]
#![cfg(unix)]

mod accounts;
mod challenges;
mod competitions;
mod exactly_once;
#[path = "../released/keeps.rs"]
mod keeps;
mod languages;
mod limits;
mod odd_input;
mod pages;
mod released;
mod running;
mod secrecy;
