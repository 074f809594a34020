use crate::Result;
use crate::message::DiceFault;
use crate::odds::pool::Question;
use crate::odds::value::{Datum, Faces};
use std::sync::Arc;

/// The static type of an expression. For a pool, `parts` and `texts` describe its members.
#[derive(Clone)]
pub struct Type {
    pub is_pool: bool,
    /// Whether it is a pool whose total is a tally.
    pub is_tallied: bool,
    /// A tuple's number of parts, and otherwise 1.
    pub parts: usize,
    /// The texts that it may be, in the order in which they were written.
    pub texts: Option<Arc<[Arc<str>]>>,
}

impl Type {
    pub const NUMBER: Self = Self { is_pool: false, is_tallied: false, parts: 1, texts: None };

    pub fn of(value: &Datum) -> Self {
        match value {
            Datum::Text(text) => Self { texts: Some([text.clone()].into()), ..Self::NUMBER },
            _ => Self { parts: value.parts().len(), ..Self::NUMBER },
        }
    }

    pub fn of_faces(faces: &Faces) -> Result<Self> {
        if faces.is_numeric {
            return Ok(Self::NUMBER);
        }
        Self::common(faces.runs().map(|run| Self::of(&run.first)))
    }

    /// The type of what may be any one of these. It is a pool only if all of them are.
    pub fn common(types: impl IntoIterator<Item = Self>) -> Result<Self> {
        let mut types = types.into_iter();
        let mut common = types.next().unwrap_or(Self::NUMBER);
        let mut texts = common.texts.as_deref().unwrap_or_default().to_vec();
        for ty in types {
            if ty.parts != common.parts {
                return Err(DiceFault::UnlikeTuples { first: common.parts, second: ty.parts }.into());
            }
            common.is_pool &= ty.is_pool;
            common.is_tallied |= ty.is_tallied;
            for text in ty.texts.as_deref().unwrap_or_default() {
                if !texts.contains(text) {
                    texts.push(text.clone());
                }
            }
        }
        Ok(Self { texts: (!texts.is_empty()).then(|| texts.into()), ..common })
    }

    pub fn is_numeric(&self) -> bool {
        self.parts == 1 && self.texts.is_none()
    }

    /// A pool of such members.
    pub fn pooled(&self) -> Self {
        Self { is_pool: true, is_tallied: false, ..self.clone() }
    }

    /// One member of this pool, or its total.
    pub fn single(&self) -> Self {
        Self { is_pool: false, is_tallied: false, ..self.clone() }
    }

    /// How such a pool comes to one value, unless it is tallied.
    pub fn total(&self) -> Question {
        match (&self.texts, self.parts) {
            (Some(order), _) => Question::Listing(order.clone()),
            (None, 1) => Question::Sum(Datum::ZERO),
            (None, parts) => Question::Sum(Datum::Tuple(vec![Datum::ZERO; parts].into())),
        }
    }
}
