//! What the items are worth, as `--points rules=5,exit=0.5` says.

use std::str::FromStr;

use crate::grade::outcome::{Grade, Item, Score};

/// Points are counted in thousandths, so that 0.1 and 0.2 make exactly 0.3.
const PARTS: f64 = 1000.0;
const MOST: f64 = 1_000_000.0;

/// In the order of [`Item::ALL`].
#[derive(Clone)]
pub struct Worth([u64; Item::ALL.len()]);

#[derive(Debug, thiserror::Error)]
pub enum PointsError {
    #[error("write \"{0}\" as ITEM=POINTS, as in rules=5,exit=0.5")]
    NoPair(String),
    #[error("there is no item \"{0}\"; the items are {items}", items = Item::ALL.map(Item::name).join(", "))]
    UnknownItem(String),
    #[error("\"{0}\" is given twice; give each item once")]
    Twice(String),
    #[error("\"{0}\" is not a number from 0 to {MOST}")]
    NoNumber(String),
}

pub struct Points {
    pub earned: f64,
    /// The worth of the untested items, which the teacher has to decide.
    pub open: f64,
    pub possible: f64,
}

impl FromStr for Worth {
    type Err = PointsError;

    fn from_str(list: &str) -> Result<Worth, PointsError> {
        let mut worth = [None; Item::ALL.len()];
        for pair in list.split(',').map(str::trim).filter(|pair| !pair.is_empty()) {
            let (name, number) =
                pair.split_once('=').ok_or(PointsError::NoPair(pair.to_owned()))?;
            let name = name.trim();
            let number = number.trim();
            let item = Item::ALL.iter().position(|item| item.name().eq_ignore_ascii_case(name));
            let item = item.ok_or(PointsError::UnknownItem(name.to_owned()))?;
            let points = number.parse().ok().filter(|points| (0.0..=MOST).contains(points));
            let points: f64 = points.ok_or(PointsError::NoNumber(number.to_owned()))?;
            if worth[item].replace((points * PARTS).round() as u64).is_some() {
                return Err(PointsError::Twice(name.to_owned()));
            }
        }
        Ok(Worth(worth.map(|parts| parts.unwrap_or(PARTS as u64))))
    }
}

impl Worth {
    pub fn of(&self, grade: &Grade) -> Points {
        let total = |counts: fn(&Score) -> bool| {
            let counted = grade.scores().zip(self.0).filter(|((_, score), _)| counts(score));
            counted.map(|(_, parts)| parts).sum::<u64>() as f64 / PARTS
        };
        Points {
            earned: total(Score::is_pass),
            open: total(|score| matches!(score, Score::Untested(_))),
            possible: total(|score| !matches!(score, Score::NotAsked)),
        }
    }
}
