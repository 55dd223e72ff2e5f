//! How long work tells a front end that it is going on.

pub trait Progress: Sync {
    /// Shows that some work has begun, until what it returns is dropped.
    fn begin(&self, label: &'static str) -> Box<dyn Activity>;
}

pub trait Activity: Sync {
    /// One more input has been tried.
    fn tick(&self);
}
