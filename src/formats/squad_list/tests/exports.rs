//! The games' and the statistics sites' exports, and their ratings.

use super::*;
use crate::club::{Foot, Role};

#[test]
fn a_video_games_database_is_scaled_by_its_overall_rating() {
    let text = "\
sofifa_id,short_name,long_name,player_positions,overall,potential,height_cm,weight_kg,club_name,club_position,\
club_jersey_number,nation_jersey_number,preferred_foot,weak_foot,pace,shooting,passing,dribbling,defending,physic,\
attacking_heading_accuracy,power_stamina,goalkeeping_diving,goalkeeping_reflexes,goalkeeping_speed,st,gk
71,K. Adu,Kofi Adu,\"ST, LW\",90,92,183,79,Harbour,SUB,9,19,Left,4,93,91,74,86,35,78,81,80,9,11,,88+3,18+3
72,M. Bos,Mees Bos,CB,63,70,191,86,Harbour,LCB,4,,Right,2,55,30,48,45,66,70,64,61,8,10,,45+2,15+2
73,I. Cruz,Ivo Cruz,GK,81,81,194,90,Harbour,GK,13,1,Right,3,,,,,,,14,35,80,84,47,30+2,80+1
";
    let squad = players(text);
    assert_eq!(sheets(&read(text).teams), ["Harbour: 9 K. Adu, 4 M. Bos, 13 I. Cruz"]);
    assert_eq!(squad.iter().map(|player| player.attributes.total()).collect::<Vec<_>>(), [30, 20, 27]);
    assert_eq!(points(&squad[0]), [7, 5, 6, 1, 4, 7, 0]);
    assert_eq!(points(&squad[1]), [4, 5, 2, 5, 3, 1, 0]);
    assert_eq!(squad[2].attributes[Attribute::Goalkeeping], 10);
    let traits = squad[0].traits;
    assert_eq!((traits.height, traits.weight, traits.foot, traits.heading), (183, 79, Foot::Left, 8));
    read(text).assert_notes("guessed that the ratings are on a 0–99");
}

#[test]
fn a_keeper_keeps_goal_well_though_his_figures_stand_in_the_outfield_columns() {
    let keeper = &players("Name,OVR,PAC,SHO,PAS,DRI,DEF,PHY,Position\nIvo Cruz,87,85,86,76,89,46,88,GK")[0];
    assert!(keeper.attributes[Attribute::Goalkeeping] >= 9, "{keeper:?}");
}

#[test]
fn a_manager_games_ranges_and_short_headings_are_read() {
    let text = "\
| Inf | Name     | Position     | Pos | Acc | Pac   | Sta | Fir | Tck | Pas | Fin | Han | Dec | Height | Preferred Foot |
| --------------------------------------------------------------------------------------------------------------------- |
| Inj | Rhys Orr | D/WB (L)     | 14  | 13  | 11-15 | 15  | 9   | 17  | 10  | 4   | 2   | 12  | 6'1\"   | Left Only      |
|     | Tam Weir | M (C), ST (C)| 6   | 9   | 9     | 8   | 12  | -   | 13  | 11  | 1   | 16  | 5'8\"   | Either         |
";
    let squad = players(text);
    assert_eq!(points(&squad[0]), [5, 6, 2, 8, 3, 0, 0]);
    assert_eq!(squad[1].attributes.total(), 19);
    let traits = |player: &Player| (player.traits.height, player.traits.foot, player.traits.intelligence);
    assert_eq!(squad.iter().map(traits).collect::<Vec<_>>(), [(185, Foot::Left, 6), (173, Foot::Both, 8)]);
    read(text).assert_notes("on a 1–20");
}

#[test]
fn a_trait_may_be_on_a_scale_of_its_own() {
    let reading =
        read("name,team_name,registered_position,speed,ball_winning,low_pass,form\nAo Mori,Kita,DMF,70,84,78,7");
    assert_eq!((reading.teams[0].players[0].attributes.total(), reading.teams[0].players[0].traits.form), (25, 7));
    reading.assert_notes("guessed that form is on a 0–10");
}

#[test]
fn a_seasons_counts_are_not_ratings() {
    let reading = read("Rk,Joueur,Poste,Buts,Passes\n1,Zoé Roy,Milieu,4,11");
    assert_eq!(reading.teams[0].players[0].attributes, players("Name,Pos\nAna,MF")[0].attributes);
    reading.assert_notes("ignored columns: \"Rk\", \"Buts\", \"Passes\"");
    reading.assert_notes("no ratings, so the attributes come from the position");
}

#[test]
fn an_overall_rating_alone_sets_the_strength_of_a_typical_player() {
    let squad = players("Nombre,Posición,Media\nAna,POR,90\nBea,DC,45");
    assert_eq!(squad[0].attributes, Role::Goalkeeper.typical_attributes());
    assert_eq!((squad[1].attributes.total(), likely_role(squad[1].attributes)), (14, Role::Forward));
}

#[test]
fn percentages_are_ratings_too() {
    let squad = players("Name,Pace,Shooting,Passing\nAna,80,70,50");
    assert_eq!(players("Name,Pace,Shooting,Passing\nAna,80%,70 %,50%"), squad);
    assert_eq!(players("Name,Pace,Shooting,Passing\nAna,0.8,0.7,0.5"), squad);
}

#[test]
fn an_unrated_player_is_an_average_one() {
    let reading = read("Ana Reis\nBea Hart");
    assert_eq!(reading.teams[0].players[1].attributes.total(), 22);
    reading.assert_notes("at the strength of an average player");
    assert_eq!(players("Name,Position,Overall\nAna,GK,\nBea,ST,75")[0].attributes.total(), 22);
}

#[test]
fn gaps_in_our_own_attributes_are_filled_only_as_far_as_the_budget_goes() {
    let squad = players(CLEAN.replace("2,6,4,3,5,0,9", "2,6,4,3,5,,").replace("5,7,3,9,4,2,0", ",9,3,9,4,2,"));
    assert_eq!([points(&squad[0]), points(&squad[1])], [[2, 6, 4, 3, 5, 0, 10], [3, 9, 3, 9, 4, 2, 0]]);
}

#[test]
fn a_chosen_scale_overrides_the_guess() {
    let mut list = open(CLEAN);
    list.scale = Some(Scale::Twenty);
    let reading = list.read(None).unwrap();
    assert_eq!(
        reading.teams[0].players.iter().map(|player| player.attributes.total()).collect::<Vec<_>>(),
        [14, 11, 11]
    );
    reading.assert_notes("converted the ratings from a 1–20");
}

#[test]
fn a_champion_has_seven_points_more_than_a_relegated_sides_player() {
    let squad = players("Name,Overall\nAna,86\nBea,73\nCat,55");
    assert_eq!(Vec::from_iter(squad.iter().map(|player| player.attributes.total())), [30, 23, 17]);
}
