//! The engine sees a position the same from either seat, and sees every difference that matters.

use siembra_rules::Game;
use siembra_rules::internal::{Features, Line, Plain, Rules, Visitor, dispatch};

use crate::support::at;

struct Seen(Game);

impl Visitor for Seen {
    type Output = (Vec<u16>, Features);

    fn visit<R: Rules>(self, rules: R) -> Self::Output {
        let position = Line::of(rules, &self.0).position();
        (rules.inputs(Plain, position).as_ref().to_vec(), rules.features(position))
    }
}

#[test]
fn inputs_are_from_the_movers_point_of_view() {
    // A position, the same from the other seat, and one that differs in a single detail.
    let cases = [
        ("kalah:pits=2", ["1-2-3-4-5-1-S", "3-4-1-2-1-5-N", "1-2-3-4-4-2-S"]),
        (
            "pallanguzhi:rounds=all",
            [
                "1-5-0-3-0-0-9-2-0-4-0-0-0-0-70-52-S/2/7-4",
                "2-0-4-0-0-0-0-1-5-0-3-0-0-9-52-70-N/3/4-7",
                "1-5-0-3-0-0-9-2-0-4-0-0-0-0-70-52-S/2/7-3",
            ],
        ),
        (
            "adi:rounds=all",
            [
                "3-1-0-1-0-2-1-0-2-1-0-1-16-20-S/2/8-4",
                "1-0-2-1-0-1-3-1-0-1-0-2-20-16-N/3/4-8",
                "3-1-0-1-0-2-1-0-2-1-0-1-16-20-S/2/7-5",
            ],
        ),
        (
            "o-an-quan",
            [
                "1-0-0-3-0-2M-0-4-1-0-2-3/17M:17/S",
                "0-4-1-0-2-3-1-0-0-3-0-2M/17:17M/N",
                "1-0-0-3-0-2-0-4-1-0-2-3M/17M:17/S",
            ],
        ),
    ];
    for (name, texts) in cases {
        let [first, turned, other] =
            texts.map(|text| at(name, text)).map(|game| dispatch(game.variant(), Seen(game)));
        assert_eq!(first, turned, "{name}");
        assert_ne!(first.0, other.0, "{name}");
    }
}
