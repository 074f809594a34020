use crate::Span;

/// A change to the text: what to put in place of a span.
pub type Edit = (Span, String);

/// What was typed, in the UTF-16 units that spans count.
pub struct Text(Vec<u16>);

impl Text {
    pub fn new(typed: &str) -> Self {
        let mut units = Vec::with_capacity(typed.len());
        units.extend(typed.encode_utf16());
        Self(units)
    }

    pub fn chars(&self) -> impl Iterator<Item = char> {
        char::decode_utf16(self.0.iter().copied()).flatten()
    }

    pub fn end(&self) -> u32 {
        self.0.len() as u32
    }

    pub fn slice(&self, [start, end]: Span) -> String {
        String::from_utf16_lossy(&self.0[start as usize..end as usize])
    }

    /// The spaces that begin at `start`, if there are any.
    pub fn spaces_at(&self, start: u32) -> Option<Span> {
        let is_space = |unit: &&u16| char::from_u32((**unit).into()).is_some_and(char::is_whitespace);
        let length = self.0[start as usize..].iter().take_while(is_space).count() as u32;
        (length > 0).then_some([start, start + length])
    }

    /// The text with spaces in place of `spans`.
    pub fn blanked(&self, spans: &[Span]) -> Self {
        let mut units = self.0.clone();
        for &[start, end] in spans {
            units[start as usize..end as usize].fill(b' '.into());
        }
        Self(units)
    }

    /// The offset of the first of the characters `wanted` within `span`.
    pub fn find(&self, [start, end]: Span, wanted: &str) -> Option<u32> {
        (start..end).find(|&offset| wanted.encode_utf16().any(|unit| unit == self.0[offset as usize]))
    }

    /// The whole text with `span` replaced.
    pub fn splice(&self, span: Span, replacement: &str) -> String {
        self.edited(&[(span, replacement.into())])
    }

    /// The whole text after `edits`, which are in order. One that overlaps an earlier one is left out.
    pub fn edited(&self, edits: &[Edit]) -> String {
        let mut edited = String::new();
        let mut copied = 0;
        for ([start, end], replacement) in edits {
            if *start >= copied {
                edited += &self.slice([copied, *start]);
                edited += replacement;
                copied = *end;
            }
        }
        edited + &self.slice([copied, self.end()])
    }
}
