//! What a team wears.

use touchline_text::t;

/// A team's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Kit {
    /// The shirt.
    pub shirt: Colour,
    /// The number on it.
    pub number: Colour,
    /// `None` for the shirt's colour.
    pub shorts: Option<Colour>,
    /// How the shirt's two colours are laid out.
    pub pattern: Pattern,
    /// The pattern's other colour; `None` for white, or black on a pale shirt.
    pub second: Option<Colour>,
}

impl Kit {
    /// A shirt of one colour, with its number in another.
    pub fn new(shirt: Colour, number: Colour) -> Self {
        Self { shirt, number, shorts: None, pattern: Pattern::Plain, second: None }
    }
}

/// The layout of a shirt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pattern {
    /// One colour.
    #[default]
    Plain,
    /// Bands that run down it.
    Stripes,
    /// Bands that run round it.
    Hoops,
    /// One colour on the left, and the other on the right.
    Halves,
}

/// Red, green and blue in sRGB, written `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

impl std::fmt::Display for Colour {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.trim().strip_prefix('#');
        let digits = digits.filter(|digits| digits.len() == 6 && digits.bytes().all(|byte| byte.is_ascii_hexdigit()));
        match digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()).map(u32::to_be_bytes) {
            Some([_, red, green, blue]) => Ok(Self([red, green, blue])),
            None => Err(t!("problem-colour", text)),
        }
    }
}
