//! Whether two tiles are linked: one question, three answers.
