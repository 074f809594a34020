//! Exact odds, through the public interface.

mod statistics;
