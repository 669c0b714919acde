//! Playing many seeds with a bot, and the statistics of the results.
