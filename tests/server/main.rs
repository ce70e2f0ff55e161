//! The online server, run as a program and spoken to over HTTP.
#![cfg(test)]
#![cfg(unix)]

mod accounts;
mod challenges;
mod competitions;
mod exactly_once;
mod languages;
mod limits;
mod pages;
mod running;
mod secrecy;
