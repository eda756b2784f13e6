//! How many new rooms and unknown codes each address may ask for.

use std::{
    collections::HashMap,
    convert::Infallible,
    net::{IpAddr, Ipv6Addr},
    sync::Arc,
    time::Duration,
};

use parking_lot::Mutex;
use quick_cache::sync::Cache;
use tokio::time::Instant;

use crate::{game::RoomCode, limits};

const MINUTE: Duration = Duration::from_secs(60);

/// What per-address limits count by: an IPv4 address, or an IPv6 /64, since one host has all of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClientAddress(IpAddr);

impl From<IpAddr> for ClientAddress {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}

/// The refusal of an address that is past its limit, with how long that lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RateLimited(pub Duration);

/// A bucket of credits for each address, which refills steadily and holds a minute's worth.
pub struct RateLimit {
    /// The time in which a bucket gains one credit.
    cost: Duration,
    buckets: Mutex<Buckets>,
    /// The unknown codes that each address has paid for.
    unknown_codes: Cache<(ClientAddress, RoomCode), ()>,
}

struct Buckets {
    /// Each bucket that is not full, as the moment when it will be. `None` is the bucket shared by
    /// all the addresses that find no space for their own.
    full_at: HashMap<Option<ClientAddress>, Instant>,
    swept_at: Instant,
}

/// Whom a call's costs fall on.
#[derive(Clone)]
pub struct Payer(Option<(Arc<RateLimit>, ClientAddress)>);

/// A credit that has been taken for something that may not happen. Dropping it gives the credit back.
#[must_use]
pub struct Charge(Payer);

impl RateLimit {
    pub fn new(per_minute: u32) -> Arc<Self> {
        Arc::new(Self {
            cost: MINUTE / per_minute.max(1),
            buckets: Mutex::new(Buckets { full_at: HashMap::new(), swept_at: Instant::now() }),
            unknown_codes: Cache::new(limits::UNKNOWN_CODES_CACHED),
        })
    }

    /// The payer for a call from `address`. With none, nothing is limited.
    pub fn payer(self: &Arc<Self>, address: Option<ClientAddress>) -> Payer {
        Payer(address.map(|address| (self.clone(), address)))
    }

    /// Fails unless a bucket that will be full at `full_at` has a credit now.
    fn check(&self, full_at: Instant, now: Instant) -> Result<(), RateLimited> {
        let wait = (full_at + self.cost).saturating_duration_since(now + MINUTE);
        if wait.is_zero() { Ok(()) } else { Err(RateLimited(wait)) }
    }

    /// Lets `edit` change the moment when an address's bucket will be full, given that and the time.
    fn edit<T>(&self, address: ClientAddress, edit: impl FnOnce(&mut Instant, Instant) -> T) -> T {
        let mut buckets = self.buckets.lock();
        let now = Instant::now();
        if now >= buckets.swept_at + limits::RATE_SWEEP {
            buckets.full_at.retain(|_, full_at| *full_at > now);
            buckets.swept_at = now;
        }
        let has_own = buckets.full_at.len() < limits::RATE_TABLE
            || buckets.full_at.contains_key(&Some(address));
        let bucket = has_own.then_some(address);
        let before = buckets.full_at.get(&bucket).map_or(now, |&full_at| full_at.max(now));
        let mut full_at = before;
        let answer = edit(&mut full_at, now);
        if full_at != before {
            buckets.full_at.insert(bucket, full_at);
        }
        answer
    }
}

impl Payer {
    /// Fails if the address is past its limit.
    pub fn check(&self) -> Result<(), RateLimited> {
        let Some((limit, address)) = &self.0 else { return Ok(()) };
        limit.edit(*address, |full_at, now| limit.check(*full_at, now))
    }

    /// Takes a credit for a room that is about to be opened.
    pub fn reserve(&self) -> Result<Charge, RateLimited> {
        if let Some((limit, address)) = &self.0 {
            limit.edit(*address, |full_at, now| {
                limit.check(*full_at, now).map(|()| *full_at += limit.cost)
            })?;
        }
        Ok(Charge(self.clone()))
    }

    /// Takes a credit for a code that turned out to be no room's, unless that code is paid for.
    ///
    /// Calls that were in flight together may leave the bucket in debt, but never for over a minute.
    pub fn charge_unknown_code(&self, code: RoomCode) {
        let Some((limit, address)) = &self.0 else { return };
        let charge = || {
            limit.edit(*address, |full_at, now| {
                let deepest_debt = now + 2 * MINUTE - limit.cost;
                *full_at = (*full_at + limit.cost).min(deepest_debt);
            });
            Ok::<_, Infallible>(())
        };
        _ = limit.unknown_codes.get_or_insert_with(&(*address, code), charge);
    }
}

impl Charge {
    /// The room was opened, so the credit stays spent.
    pub fn keep(mut self) {
        self.0 = Payer(None);
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        if let Payer(Some((limit, address))) = &self.0 {
            limit.edit(*address, |full_at, now| {
                *full_at = now + (*full_at - now).saturating_sub(limit.cost);
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> ClientAddress {
        text.parse::<IpAddr>().unwrap().into()
    }

    #[test]
    fn an_ipv6_network_is_one_address_and_a_mapped_ipv4_is_itself() {
        assert_eq!(address("2001:db8::1"), address("2001:db8::ffff:0:0:2"));
        assert_ne!(address("2001:db8::1"), address("2001:db8:0:1::1"));
        assert_eq!(address("::ffff:192.0.2.1"), address("192.0.2.1"));
        assert_ne!(address("::ffff:192.0.2.1"), address("::ffff:192.0.2.2"));
    }

    fn code(number: usize) -> RoomCode {
        RoomCode::parse(&format!("{number:08}")).unwrap()
    }

    fn pay(payer: &Payer) -> Result<(), RateLimited> {
        payer.reserve().map(Charge::keep)
    }

    #[tokio::test(start_paused = true)]
    async fn a_minutes_worth_comes_at_once_and_then_at_the_rate() {
        let ana = RateLimit::new(6).payer(Some(address("192.0.2.1")));
        assert!((0..6).all(|_| pay(&ana).is_ok()));
        assert_eq!(pay(&ana), Err(RateLimited(Duration::from_secs(10))));
        ana.charge_unknown_code(code(1));
        tokio::time::advance(Duration::from_secs(19)).await;
        assert_eq!(ana.check(), Err(RateLimited(Duration::from_secs(1))));
        tokio::time::advance(Duration::from_secs(1)).await;
        assert!(pay(&ana).is_ok() && pay(&ana).is_err());
    }

    #[tokio::test(start_paused = true)]
    async fn a_charge_that_is_not_kept_is_given_back() {
        let ana = RateLimit::new(1).payer(Some(address("192.0.2.1")));
        let charge = ana.reserve().unwrap();
        assert!(ana.check().is_err());
        drop(charge);
        assert!(pay(&ana).is_ok() && pay(&ana).is_err());
    }

    #[tokio::test(start_paused = true)]
    async fn one_code_is_charged_once_and_no_burst_locks_out_for_over_a_minute() {
        let ana = RateLimit::new(2).payer(Some(address("192.0.2.1")));
        (0..1000).for_each(|_| ana.charge_unknown_code(code(0)));
        assert_eq!(ana.check(), Ok(()));
        (0..1000).for_each(|number| ana.charge_unknown_code(code(number)));
        assert_eq!(ana.check(), Err(RateLimited(MINUTE)));
    }

    #[tokio::test(start_paused = true)]
    async fn about_100_000_unknown_codes_are_remembered_and_a_forgotten_one_is_charged_again() {
        let (limit, anas_address) = (RateLimit::new(1), address("192.0.2.1"));
        let ana = limit.payer(Some(anas_address));
        let codes = (0..110_000).map(code);
        codes.clone().for_each(|code| ana.charge_unknown_code(code));
        let (remembered, forgotten): (Vec<_>, Vec<_>) =
            codes.partition(|&code| limit.unknown_codes.contains_key(&(anas_address, code)));
        assert!((95_000..101_000).contains(&remembered.len()), "{}", remembered.len());

        tokio::time::advance(2 * MINUTE).await;
        ana.charge_unknown_code(remembered[0]);
        assert!(ana.check().is_ok());
        ana.charge_unknown_code(forgotten[0]);
        assert!(ana.check().is_err());
    }

    #[tokio::test(start_paused = true)]
    async fn a_flood_of_addresses_neither_grows_the_table_nor_escapes_the_limit() {
        let limit = RateLimit::new(1);
        let numbered =
            |number: usize| limit.payer(Some(IpAddr::from((number as u32).to_be_bytes()).into()));
        let allowed =
            (0..limits::RATE_TABLE + 100).filter(|&number| pay(&numbered(number)).is_ok());
        assert_eq!(allowed.count(), limits::RATE_TABLE + 1);
        tokio::time::advance(MINUTE).await;
        pay(&numbered(0)).unwrap();
        assert_eq!(limit.buckets.lock().full_at.len(), 1);
    }
}
