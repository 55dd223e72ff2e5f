//! A user's own library.

pub const BANNER: &str = "a
  // b";

pub mod prelude {
    pub trait Halve {
        fn halved(self) -> Self;
    }

    impl Halve for i64 {
        fn halved(self) -> Self {
            (self as f64 / *&2. as f64) as i64 - -0
        }
    }
}

#[macro_export]
macro_rules! twice {
    ($value:expr) => {
        $crate::add($value, $value)
    };
}

pub fn add<'a>(a: i64, b: i64) -> i64 {
    'sum: loop {
        break 'sum a + b;
    }
}

pub fn never_called() {}
