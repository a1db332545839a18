//! Passwords, hashed with Argon2id. Each call takes tens of milliseconds and 19 MiB: keep them off async threads.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Refusal, Result, require};

const LENGTHS: std::ops::RangeInclusive<usize> = 8..=200;

/// A salted hash, in the PHC format, which names its own parameters.
#[derive(Clone)]
pub struct Password(pub(crate) String);

/// Keyboards differ in how they send an accent.
fn normalised(text: &str) -> String {
    text.nfc().take(LENGTHS.end() + 1).collect()
}

impl Password {
    /// Hashes a new password.
    pub fn new(text: &str) -> Result<Password> {
        let text = normalised(text);
        require(LENGTHS.contains(&text.chars().count()), Refusal::BadPassword)?;
        let hash = Argon2::default().hash_password(text.as_bytes());
        Ok(Password(hash.map_err(|error| Error::Damaged(error.to_string()))?.to_string()))
    }

    /// Refuses unless `text` is this password.
    pub fn check(&self, text: &str) -> Result<()> {
        let hash = PasswordHash::new(&self.0).map_err(|error| Error::Damaged(error.to_string()))?;
        let right = Argon2::default().verify_password(normalised(text).as_bytes(), &hash).is_ok();
        require(right, Refusal::WrongPassword)
    }
}
