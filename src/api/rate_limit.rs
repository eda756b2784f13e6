//! How many new rooms and unknown codes each address may ask for.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    time::Duration,
};

use parking_lot::Mutex;
use tokio::time::Instant;

use crate::limits;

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

/// A token bucket for each address, kept as the moment when it will be full again.
pub struct RateLimit {
    cost: Duration,
    table: Mutex<Table>,
}

struct Table {
    /// `None` is the bucket shared by all who find the table full.
    full_at: HashMap<Option<ClientAddress>, Instant>,
    swept_at: Instant,
}

impl RateLimit {
    pub fn new(per_minute: u32) -> Self {
        let table = Table { full_at: HashMap::new(), swept_at: Instant::now() };
        Self { cost: MINUTE / per_minute.max(1), table: table.into() }
    }

    /// How long until the address may ask for one more. Zero if it may now.
    pub fn wait(&self, address: ClientAddress) -> Duration {
        let table = self.table.lock();
        self.wait_of(table.full_at.get(&table.bucket(address)))
    }

    /// Takes one, or says how long to wait for it.
    pub fn take(&self, address: ClientAddress) -> Result<(), Duration> {
        self.spend(address, false)
    }

    /// Takes one that has been had already, on credit if need be: calls that were in flight
    /// together are all paid for.
    pub fn charge(&self, address: ClientAddress) {
        _ = self.spend(address, true);
    }

    fn spend(&self, address: ClientAddress, on_credit: bool) -> Result<(), Duration> {
        let (mut table, now) = (self.table.lock(), Instant::now());
        if now >= table.swept_at + limits::RATE_SWEEP {
            table.full_at.retain(|_, full_at| *full_at > now);
            table.swept_at = now;
        }
        let bucket = table.bucket(address);
        let wait = self.wait_of(table.full_at.get(&bucket));
        if !wait.is_zero() && !on_credit {
            return Err(wait);
        }
        let full_at = table.full_at.entry(bucket).or_insert(now);
        *full_at = (*full_at).max(now) + self.cost;
        Ok(())
    }

    fn wait_of(&self, full_at: Option<&Instant>) -> Duration {
        full_at.map_or(Duration::ZERO, |&at| {
            (at + self.cost).saturating_duration_since(Instant::now() + MINUTE)
        })
    }
}

impl Table {
    fn bucket(&self, address: ClientAddress) -> Option<ClientAddress> {
        Some(address).filter(|_| {
            self.full_at.len() < limits::RATE_TABLE || self.full_at.contains_key(&Some(address))
        })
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

    #[tokio::test(start_paused = true)]
    async fn a_minutes_worth_comes_at_once_and_then_at_the_rate() {
        let (limit, ana) = (RateLimit::new(6), address("192.0.2.1"));
        assert!((0..6).all(|_| limit.take(ana).is_ok()));
        assert_eq!(limit.take(ana), Err(Duration::from_secs(10)));
        limit.charge(ana);
        tokio::time::advance(Duration::from_secs(19)).await;
        assert_eq!(limit.wait(ana), Duration::from_secs(1));
        tokio::time::advance(Duration::from_secs(1)).await;
        assert!(limit.take(ana).is_ok() && limit.take(ana).is_err());
    }

    #[tokio::test(start_paused = true)]
    async fn a_flood_of_addresses_neither_grows_the_table_nor_escapes_the_limit() {
        let limit = RateLimit::new(1);
        let numbered = |number: usize| IpAddr::from((number as u32).to_be_bytes()).into();
        let allowed =
            (0..limits::RATE_TABLE + 100).filter(|&number| limit.take(numbered(number)).is_ok());
        assert_eq!(allowed.count(), limits::RATE_TABLE + 1);
        tokio::time::advance(MINUTE).await;
        limit.take(numbered(0)).unwrap();
        assert_eq!(limit.table.lock().full_at.len(), 1);
    }
}
