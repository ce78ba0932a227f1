//! Tables as people save them, read into data sets.
