//! A die as callers see it, and as a roll records it.

use serde::Serialize;
use std::hash::{Hash, Hasher};
use std::rc::Rc;
use std::sync::Arc;

/// One die of a roll.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Die {
    /// The notation for one such die: `d6`, `dF`, `d{1,1,2}`.
    pub die: Arc<str>,
    /// Every face it showed, in order: more than one if it was rerolled or compounded.
    /// For a die with texts or tuples, the face's position, from 1.
    pub faces: Vec<f64>,
    /// What it was worth in the end.
    pub value: f64,
    /// What happened to it, each fate once, in order.
    pub fates: Vec<Fate>,
    /// The nearest label around it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<Arc<str>>,
    /// For a die with texts or tuples, what it showed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shown: Option<Arc<str>>,
    /// The round of a loop in which it was thrown. Rounds that throw dice are numbered from 1, through the whole roll.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<u32>,
    /// Whether it was drawn without replacement, rather than thrown.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_card: bool,
}

/// Something that happened to a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Fate {
    /// It does not count.
    Dropped,
    /// A face was replaced by another throw.
    Rerolled,
    /// It set off another throw.
    Exploded,
    /// An explosion added it.
    Extra,
    /// It was raised or lowered to a bound.
    Clamped,
    /// A tally counted it.
    Success,
    /// A tally counted it against the pool.
    Failure,
}

/// A `Die` in 16 bytes. Dice that are alike but for their value share their details.
#[derive(Clone)]
pub struct RecordedDie {
    pub value: f64,
    pub details: Rc<DieDetails>,
}

/// All of a `Die` but its value.
#[derive(Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DieDetails {
    pub die: Arc<str>,
    /// Empty while the value is the only face.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub faces: Vec<f64>,
    pub fates: Vec<Fate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<Arc<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shown: Option<Arc<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_card: bool,
}

impl DieDetails {
    pub fn new(die: Arc<str>, shown: Option<Arc<str>>) -> Self {
        Self { die, faces: vec![], fates: vec![], label: None, shown, round: None, is_card: false }
    }

    pub fn text_bytes(&self) -> usize {
        let texts = [Some(&self.die), self.label.as_ref(), self.shown.as_ref()];
        texts.into_iter().flatten().map(|text| text.len()).sum()
    }
}

// No face is NaN or −0.
impl Eq for DieDetails {}

impl Hash for DieDetails {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.die, &self.fates, &self.label, &self.shown, self.round).hash(state);
        self.faces.iter().for_each(|face| face.to_bits().hash(state));
    }
}

impl RecordedDie {
    /// Its details, to change for this die alone.
    pub fn own_details(&mut self) -> &mut DieDetails {
        Rc::make_mut(&mut self.details)
    }

    /// Its faces, written out so that they stay when the value changes.
    pub fn own_faces(&mut self) -> &mut Vec<f64> {
        let faces = &mut Rc::make_mut(&mut self.details).faces;
        if faces.is_empty() {
            faces.push(self.value);
        }
        faces
    }
}

impl From<RecordedDie> for Die {
    fn from(RecordedDie { value, details }: RecordedDie) -> Self {
        let DieDetails { die, faces, fates, label, shown, round, is_card } = Rc::unwrap_or_clone(details);
        let faces = if faces.is_empty() { vec![value] } else { faces };
        Self { die, faces, value, fates, label, shown, round, is_card }
    }
}
