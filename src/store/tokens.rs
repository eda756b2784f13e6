//! Whom each token stands for.
//!
//! As a rule it is the player whose key is the token's hash, which needs no row. The table holds the
//! exceptions: a token that was minted for a player, revoked, or cut off from an erased player. An
//! account's key is a hash too, and is looked up in the same way.

use super::{
    Notice, Result, Store, Transaction,
    engine::{FromValue, Lane, Value, cells},
    tables::Table,
};
use crate::game::{Id, PlayerKey, ProfileId, Time};

/// The SHA-256 of a bearer token, which is all that is ever kept of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TokenHash(pub [u8; 32]);

/// The player that a token stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Holder {
    pub player: PlayerKey,
    /// Their account, if a platform asked for the token.
    pub account: Option<Id>,
}

/// A token that has a row.
#[derive(Clone, Copy, Debug)]
pub struct StoredToken {
    pub hash: TokenHash,
    /// When the server minted it for the player. `None` if it was theirs from the start.
    pub minted_at: Option<Time>,
    /// Whether a platform asked for it.
    pub has_account: bool,
}

impl Store {
    /// Whom a token stands for, or `None` if it is revoked.
    pub async fn holder(&self, token: TokenHash) -> Result<Option<Holder>> {
        let sql = "SELECT player, account FROM picafija.tokens WHERE token = $1";
        let Some(row) = self.read_row(Lane::Lookup, sql, vec![token.into()]).await? else {
            return Ok(Some(Holder::by_default(token)));
        };
        let (player, account): (Option<PlayerKey>, _) = (row.get(0)?, row.get(1)?);
        Ok(player.map(|player| Holder { player, account }))
    }

    /// The tokens whose rows name a player.
    pub async fn tokens_of(&self, player: PlayerKey) -> Result<Vec<StoredToken>> {
        let sql =
            "SELECT token, minted_at, account IS NOT NULL FROM picafija.tokens WHERE player = $1";
        let rows = self.read(Lane::Lookup, sql, vec![player.into()]).await?;
        rows.iter()
            .map(|row| {
                Ok(StoredToken {
                    hash: row.get(0)?,
                    minted_at: row.get(1)?,
                    has_account: row.get(2)?,
                })
            })
            .collect()
    }
}

impl Holder {
    /// The holder of a token that has no row.
    pub fn by_default(token: TokenHash) -> Self {
        Self { player: PlayerKey(token.0), account: None }
    }
}

impl Transaction {
    /// Stores a token that has just been minted.
    pub fn add_token(&mut self, token: TokenHash, holder: &Holder, now: Time) {
        let account = holder.account.as_ref().map(Id::as_str);
        self.insert(
            Table::Tokens,
            cells! { token: token, player: holder.player, minted_at: now, account: account },
        );
    }

    /// Takes a token from the player `from`, and gives it to another or with `None` revokes it.
    /// It is either one that has a row, or the one whose hash is that player's key.
    pub fn reassign_token(&mut self, token: TokenHash, from: PlayerKey, to: Option<PlayerKey>) {
        if token.0 == from.0 {
            // If it has a row already, it was revoked, and stays so.
            self.ensure(Table::Tokens, cells! { token: token, player: to });
        } else {
            let values = cells! { player: to, account: Value::Null };
            self.update(Table::Tokens, cells! { token: token }, values);
        }
        self.announce_access(from);
    }

    /// Has every node check a player's tokens and streams again.
    pub fn announce_access(&mut self, player: PlayerKey) {
        let notice = Notice::Access { player: ProfileId::of(player) };
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}

impl FromValue<'_> for TokenHash {
    fn from_value(value: &Value) -> Option<Self> {
        <&[u8]>::from_value(value)?.try_into().ok().map(Self)
    }
}

impl From<TokenHash> for Value {
    fn from(token: TokenHash) -> Self {
        Self::Bytes(token.0.into())
    }
}
