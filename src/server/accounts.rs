//! Signing up and in, and whatever else needs a password.

use axum::http::StatusCode;
use touchline_text::t;

use super::error::{Error, Result};
use super::limits::Address;
use super::store::accounts::{self, User};
use super::{Server, secrets};
use crate::club::name_key;
use crate::formats::online::{Credentials, Login, NewAccount, PasswordChange};

impl Server {
    /// He is then signed in.
    pub async fn sign_up(&self, address: Address, account: NewAccount) -> Result<Login> {
        self.rates.sign_ups.count(&address)?;
        let is_invited =
            |invite: &String| secrets::is_same(account.invite.as_deref().unwrap_or_default().trim(), invite);
        if !self.invite.as_ref().is_none_or(is_invited) {
            let message = t!("server-invite-needed");
            return Err(Error::new(StatusCode::FORBIDDEN, "invite_needed", message));
        }
        let name = accounts::checked_name(&account.name)?;
        secrets::check_new_password(&account.password)?;
        let hash = self.passwords.run(move || secrets::hash_password(&account.password)).await?;
        self.write(move |db| accounts::log_in(db, &accounts::create(db, &name, &hash)?, &hash)).await
    }

    pub async fn sign_in(&self, address: Address, credentials: Credentials) -> Result<Login> {
        let wrong = Error::new(StatusCode::UNAUTHORIZED, "wrong_password", t!("server-wrong-name-or-password"));
        let (user, hash) = self.check_password(address, credentials).await?.ok_or(wrong)?;
        self.write(move |db| accounts::log_in(db, &user, &hash)).await
    }

    /// Every other token of his is revoked.
    pub async fn change_password(
        &self,
        address: Address,
        user: User,
        token: String,
        change: PasswordChange,
    ) -> Result<()> {
        secrets::check_new_password(&change.new_password)?;
        self.confirm(address, &user, change.password).await?;
        let hash = self.passwords.run(move || secrets::hash_password(&change.new_password)).await?;
        self.write(move |db| accounts::set_password(db, &user, &hash, Some(&token))).await
    }

    pub async fn delete_account(&self, address: Address, user: User, password: String) -> Result<()> {
        self.confirm(address, &user, password).await?;
        self.write(move |db| accounts::delete(db, &user)).await
    }

    async fn confirm(&self, address: Address, user: &User, password: String) -> Result<()> {
        let checked = self.check_password(address, Credentials { name: user.name.clone(), password }).await?;
        checked.map(drop).ok_or(Error::new(StatusCode::FORBIDDEN, "wrong_password", t!("server-wrong-password")))
    }

    /// Names are public, so the time that this takes gives nothing away.
    async fn check_password(
        &self,
        address: Address,
        Credentials { name, password }: Credentials,
    ) -> Result<Option<(User, String)>> {
        self.rates.passwords.count(&address)?;
        self.rates.guesses.count(&(address, xxhash_rust::xxh3::xxh3_64(name_key(&name).as_bytes())))?;
        let Some((user, hash)) = self.read(move |db| accounts::with_password_hash(db, &name)).await? else {
            return Ok(None);
        };
        self.passwords.run(move || Ok(secrets::is_password(&password, &hash).then_some((user, hash)))).await
    }
}
