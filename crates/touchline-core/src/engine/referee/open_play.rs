//! A tick with the ball in play: each law is asked in turn, and the first that stops play decides.

use super::decision::{Award, Offence, Play};
use super::fouls::{self, Advantage, Foul};
use super::out_of_play::{self, LineCrossing};
use super::{Referee, handball, handling, second_touch};
use crate::engine::action::BallAction;
use crate::engine::{EventKind, PassOutcome, Side, TackleOutcome};

/// Why play stops.
pub enum Whistle {
    Goal(Side),
    Restart(Award),
}

impl Referee {
    pub(super) fn judge(&mut self, play: &Play) -> Option<Whistle> {
        let whistle = self.judge_contact(play).map(Whistle::Restart).or_else(|| self.judge_ball(play));
        self.advantage = self.advantage.filter(|advantage| !advantage.has_accrued(play));
        let whistle = match (whistle, self.advantage) {
            (None, Some(advantage)) => advantage.call_back(play).map(Whistle::Restart),
            // The ball running out ends an advantage, but an offence of the fouled side's own forfeits it.
            (Some(Whistle::Restart(award)), Some(advantage))
                if award.side != advantage.award.side && !award.is_for_an_offence() =>
            {
                Some(Whistle::Restart(advantage.award))
            }
            (whistle, _) => whistle,
        };
        if whistle.is_some() {
            self.log.close(play.now.ball.position.truncate(), PassOutcome::Incomplete);
        }
        whistle
    }

    fn judge_contact(&mut self, play: &Play) -> Option<Award> {
        let Some(contact) = play.contact else {
            self.log.follow(play);
            return None;
        };
        if let Some((offender, award)) = self.offside_positions.judge(play) {
            self.log.close(contact.at.truncate(), PassOutcome::Offside);
            let [x, y] = play.now.bodies.of(offender).position.into();
            self.log.write(EventKind::Offside { team: offender.side(), player: play.now.man(offender).number, x, y });
            return Some(award);
        }
        if let Some(offence) = second_touch::judge(play) {
            self.log.close(contact.at.truncate(), PassOutcome::Incomplete);
            return Some(self.penalise(play, offence));
        }
        self.log.follow(play);
        self.offside_positions.note(play, None);
        let foul = fouls::judge(play, &mut self.rng);
        match contact.action {
            BallAction::Tackle(challenge) => {
                let fair = if challenge.won { TackleOutcome::Won } else { TackleOutcome::Lost };
                let [player, opponent] = [contact.by, challenge.carrier].map(|slot| play.now.man(slot).number);
                let (team, x, y, draw_won) = (contact.by.side(), contact.at.x, contact.at.y, challenge.won);
                let outcome = if foul.is_some() { TackleOutcome::Foul } else { fair };
                self.log.write(EventKind::Tackle { team, player, opponent, x, y, draw_won, outcome });
            }
            _ if foul.is_some_and(|foul| !foul.advantage) => self.log.record_void(play, contact),
            _ => self.log.record(play, contact, None),
        }
        if let Some(foul) = foul {
            return self.call_foul(play, foul);
        }
        let (offence, sanction) = handball::judge(play, &mut self.rng)?;
        self.cards.extend(sanction.map(|sanction| (offence.by, sanction)));
        Some(self.penalise(play, offence))
    }

    fn judge_ball(&mut self, play: &Play) -> Option<Whistle> {
        match out_of_play::judge(play) {
            Some(LineCrossing::Goal(side)) => {
                self.log.record_goal(play, side);
                Some(Whistle::Goal(side))
            }
            Some(LineCrossing::Out(award)) => {
                self.log.close(play.now.ball.position.truncate(), PassOutcome::Out);
                Some(Whistle::Restart(award))
            }
            None => handling::judge(play).map(|offence| Whistle::Restart(self.penalise(play, offence))),
        }
    }

    fn call_foul(&mut self, play: &Play, foul: Foul) -> Option<Award> {
        let [player, opponent] = [foul.by, foul.victim].map(|slot| play.now.man(slot).number);
        let ([x, y], advantage) = (play.now.bodies.of(foul.victim).position.into(), foul.advantage);
        self.log.write(EventKind::Foul { team: foul.by.side(), player, opponent, x, y, advantage });
        self.cards.extend(foul.sanction.map(|sanction| (foul.by, sanction)));
        if advantage {
            self.advantage = Some(Advantage { award: foul.award, since: play.now.tick });
        }
        (!advantage).then_some(foul.award)
    }

    fn penalise(&mut self, play: &Play, offence: Offence) -> Award {
        let ([x, y], player) = (play.now.ball.position.truncate().into(), play.now.man(offence.by).number);
        self.log.write(EventKind::Offence { team: offence.by.side(), player, x, y, kind: offence.kind });
        offence.award
    }
}
