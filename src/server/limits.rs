//! How much anybody may ask of the server. docs/guides/hosting.md lists these.

use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use touchline_text::t;

use super::error::{Error, Result};

/// A team file is about 5 kB.
pub const BODY_BYTES: usize = 256 << 10;
pub const TEAMS: u32 = 20;
pub const OPEN_CHALLENGES: u32 = 50;
pub const CHALLENGES_A_DAY: u32 = 300;
pub const UNFINISHED_COMPETITIONS: u32 = 5;
pub const MEMBERS: u32 = 24;
pub const TOKENS: u32 = 50;
/// Under the usual limit of 1,024 open files.
pub const CONNECTIONS: usize = 900;
/// For a request's headers, which also ends a connection that is idle, and for all of the request.
pub const HEADER_TIME: Duration = Duration::from_secs(10);
pub const REQUEST_TIME: Duration = Duration::from_secs(30);

pub const DAY: i64 = 24 * 60 * 60;
pub const TOKEN_DAYS: i64 = 30;
pub const RECORDING_DAYS: i64 = 30;
/// For a challenge that names no time.
pub const DAYS_TO_ANSWER: i64 = 7;
pub const DAYS_AHEAD: i64 = 90;

/// Who is asking. One home has a whole /64 of IPv6 addresses, so that counts as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address(pub IpAddr);

impl Address {
    pub fn of(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

pub struct Rate<Key: Clone + Eq + Hash> {
    limiter: DefaultKeyedRateLimiter<Key>,
    /// Given the seconds to wait.
    refusal: fn(u64) -> String,
}

impl<Key: Clone + Eq + Hash> Rate<Key> {
    /// So many at once, and then so many in each hour.
    fn new(at_once: u32, an_hour: u32, refusal: fn(u64) -> String) -> Self {
        let [at_once, an_hour] = [at_once, an_hour].map(|count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN));
        Self { limiter: RateLimiter::keyed(Quota::per_hour(an_hour).allow_burst(at_once)), refusal }
    }

    pub fn count(&self, key: &Key) -> Result<()> {
        self.limiter.check_key(key).map_err(|not_until| {
            let seconds = not_until.wait_time_from(self.limiter.clock().now()).as_secs() + 1;
            let error = Error::too_many((self.refusal)(seconds));
            Error { retry_after: Some(seconds), ..error }
        })
    }

    fn forget_the_idle(&self) {
        self.limiter.retain_recent();
        self.limiter.shrink_to_fit();
    }
}

/// Each leaves room for a whole school behind one address.
pub struct Rates {
    pub requests: Rate<Address>,
    /// Of recordings, events, commentary and replays, and imports of teams.
    pub large_requests: Rate<Address>,
    pub sign_ups: Rate<Address>,
    pub passwords: Rate<Address>,
    /// At one name from one address, so that nobody can lock another out.
    pub guesses: Rate<(Address, u64)>,
}

impl Default for Rates {
    fn default() -> Self {
        Self {
            requests: Rate::new(3000, 1500 * 3600, |seconds| t!("server-too-many-requests", seconds)),
            large_requests: Rate::new(600, 20 * 3600, |seconds| t!("server-too-many-downloads", seconds)),
            sign_ups: Rate::new(200, 60, |seconds| t!("server-too-many-sign-ups", seconds)),
            passwords: Rate::new(400, 3600, |seconds| t!("server-too-many-sign-ins", seconds)),
            guesses: Rate::new(20, 60, |seconds| t!("server-too-many-guesses", seconds)),
        }
    }
}

impl Rates {
    pub fn forget_the_idle(&self) {
        [&self.requests, &self.large_requests, &self.sign_ups, &self.passwords]
            .into_iter()
            .for_each(Rate::forget_the_idle);
        self.guesses.forget_the_idle();
    }
}
