//! Passwords, tokens, ids and seeds.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use sha2::{Digest, Sha256};
use touchline_text::t;
use unicode_normalization::UnicodeNormalization;

use super::error::{Error, Result};
use crate::formats::online::PASSWORD_LENGTHS;

/// 256 bits from a cryptographic generator.
pub fn new_token() -> String {
    hex::encode(rand::random::<[u8; 32]>())
}

/// Nobody can guess one, so a link is an invitation.
pub fn new_id() -> String {
    hex::encode(rand::random::<[u8; 10]>())
}

pub fn sha256(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}

/// Without showing by its time how much of it was right.
pub fn is_same(given: &str, secret: &str) -> bool {
    sha256(given) == sha256(secret)
}

pub fn seed_hash(seed: u64) -> String {
    sha256(&seed.to_string())
}

/// One of many seeds, none of which says anything of the key or of another.
pub fn seed_from(key: &str, purpose: std::fmt::Arguments) -> u64 {
    Sha256::digest(format!("{key} {purpose}")).iter().take(8).fold(0, |seed, &byte| seed << 8 | u64::from(byte))
}

pub fn check_new_password(password: &str) -> Result<()> {
    let (least, most) = PASSWORD_LENGTHS.into_inner();
    let is_fit = PASSWORD_LENGTHS.contains(&password.chars().count());
    let rule = || Error::invalid(t!("server-invalid-password", least, most)).with_code("invalid_password");
    is_fit.then_some(()).ok_or_else(rule)
}

/// Argon2id. It takes 19 MiB and some tens of milliseconds.
pub fn hash_password(password: &str) -> Result<String> {
    Ok(Argon2::default().hash_password(&as_bytes(password)).map_err(Error::internal)?.to_string())
}

pub fn is_password(password: &str, hash: &str) -> bool {
    PasswordHash::new(hash).is_ok_and(|hash| Argon2::default().verify_password(&as_bytes(password), &hash).is_ok())
}

/// Keyboards differ in how they write an accent.
fn as_bytes(password: &str) -> Vec<u8> {
    password.nfc().collect::<String>().into_bytes()
}
