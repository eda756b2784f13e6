//! Tournaments as the API's messages.

use crate::{
    api::wire::{PAGE_TOKEN_PREFIX, rules, timestamp},
    game::{
        Record, Time,
        tournament::{Authority, Format, Number, Phase, Place, Tournament},
    },
    limits, proto,
    service::{TournamentId, TournamentOutline, TournamentStandings},
};

/// Who is shown a tournament, and when.
#[derive(Clone, Copy)]
pub struct Viewing {
    pub viewer: Option<Authority>,
    pub now: Time,
}

/// How much of the standings a message has.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    Everyone,
    LeadersAndViewer,
}

impl Viewing {
    pub fn tournament(self, standings: &TournamentStandings, extent: Extent) -> proto::Tournament {
        let TournamentStandings { stored, places } = standings;
        let tournament = &stored.tournament;
        let own = self.viewer.and_then(|viewer| tournament.entrant_of(viewer.player()?));
        let own = own.map(|entrant| entrant.number);
        let is_shown = |(line, place): &(usize, &Place)| {
            extent == Extent::Everyone
                || *line < limits::STANDINGS_STREAMED
                || Some(place.entrant) == own
        };
        let shown = places.iter().enumerate().filter(is_shown);
        let own_rooms = own.map(|own| tournament.rooms_of(own)).unwrap_or_default();
        proto::Tournament {
            standings: shown.map(|(_, place)| standing(tournament, place, own)).collect(),
            ends_at: tournament.ends_at().map(timestamp),
            finished_matches: tournament.finished_matches(),
            live_matches: tournament.live_matches().len() as u32,
            total_matches: tournament.total_matches(),
            your_room_codes: own_rooms.iter().map(ToString::to_string).collect(),
            ..self.outline(&stored.outline())
        }
    }

    /// A tournament as a list has it.
    pub fn outline(self, outline: &TournamentOutline) -> proto::Tournament {
        let TournamentOutline { code, ref plan, organiser, phase, player_count } = *outline;
        let mut tournament = proto::Tournament {
            code: code.to_string(),
            name: plan.name.as_str().into(),
            rules: Some(rules(plan.rules)),
            variant: Some(proto::Variant::of(plan.rules.variant)),
            rated: plan.rated,
            starts_at: plan.starts_at.map(timestamp),
            listed: plan.is_listed,
            player_count,
            you_organise: self.viewer.is_some_and(|viewer| viewer.covers(organiser)),
            created_at: Some(timestamp(plan.created_at)),
            now: Some(timestamp(self.now)),
            ..Default::default()
        };
        tournament.set_phase(match phase {
            Phase::Open => proto::TournamentPhase::Open,
            Phase::Running => proto::TournamentPhase::Running,
            Phase::Ended => proto::TournamentPhase::Ended,
            Phase::Cancelled => proto::TournamentPhase::Cancelled,
        });
        match plan.format {
            Format::RoundRobin { matches_per_pair } => {
                tournament.set_format(proto::TournamentFormat::RoundRobin);
                tournament.matches_per_pair = matches_per_pair;
            }
            Format::Arena { seconds } => {
                tournament.set_format(proto::TournamentFormat::Arena);
                tournament.duration_seconds = seconds;
            }
        }
        tournament
    }
}

/// The token for the page that comes before `next`, if there is one.
pub fn page_token(next: Option<TournamentId>) -> String {
    next.map(|TournamentId(id)| format!("{PAGE_TOKEN_PREFIX}{id}")).unwrap_or_default()
}

fn standing(tournament: &Tournament, place: &Place, own: Option<Number>) -> proto::Standing {
    let entrant = tournament.entrant(place.entrant);
    let encounter = |(&Number(opponent), &Record { wins, draws, losses }): (&Number, &Record)| {
        proto::Encounter { opponent, wins, draws, losses }
    };
    proto::Standing {
        profile_id: entrant.player.key.profile_id().map(|id| id.to_string()).unwrap_or_default(),
        name: entrant.player.nameplate.name.as_str().into(),
        rank: place.rank,
        points: entrant.points,
        wins: entrant.record.wins,
        draws: entrant.record.draws,
        losses: entrant.record.losses,
        number: entrant.number.0,
        bot: entrant.player.nameplate.is_bot,
        you: Some(entrant.number) == own,
        withdrawn: !entrant.is_in(),
        live_matches: entrant.live_matches,
        on_a_streak: tournament.is_on_a_streak(entrant),
        head_to_head: place.head_to_head,
        sonneborn_berger: place.sonneborn_berger,
        encounters: entrant.encounters.iter().map(encounter).collect(),
    }
}
