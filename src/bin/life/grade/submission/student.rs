//! A student, as Canvas or Moodle names one in a class's download.

#[derive(Clone, PartialEq, Eq)]
pub struct Student {
    pub name: String,
    pub id: String,
    pub site: Site,
}

/// Where a download came from. That decides how the marks can go back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Site {
    /// `file_id` is the number of one of the student's uploads. Typed text and links have none.
    Canvas {
        file_id: Option<u128>,
    },
    CanvasAnonymous,
    CanvasGroup,
    Moodle,
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
