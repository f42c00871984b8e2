//! The two files that Canvas or Moodle imports: the grades, and a zip file of the feedback.

use std::collections::HashSet;
use std::io::{self, Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::graded::Graded;
use super::points::Worth;
use crate::grade::submission::student::{Site, Student};
use crate::grade::submission::work::Submission;
use crate::text::{listed, printable, spreadsheet_row};

/// Their names in the feedback's folder, in the order in which [`files`] returns them.
pub const NAMES: [&str; 2] = ["upload/grades.csv", "upload/feedback.zip"];

/// Why the site could not import a class's marks.
#[derive(Debug, thiserror::Error)]
pub enum NotImportable {
    #[error("the marking is anonymous, and Canvas imports marks only by a student's id")]
    Anonymous,
    #[error("the work is by groups, and Canvas imports marks only for single students")]
    Groups,
    #[error("the programs come from several downloads; grade each by itself")]
    Mixed,
}

/// Returns whether these submissions come from a site's download, so that there is something to
/// send back.
pub fn is_possible(submissions: &[Submission]) -> Result<bool, NotImportable> {
    let students: Vec<&Student> = submissions.iter().flat_map(|it| &it.student).collect();
    let count = |site: Site| students.iter().filter(|student| student.site == site).count();
    let ids: HashSet<&String> = students.iter().map(|student| &student.id).collect();
    let has_two_sites = (1..students.len()).contains(&count(Site::Moodle));
    if count(Site::CanvasAnonymous) > 0 {
        Err(NotImportable::Anonymous)
    } else if count(Site::CanvasGroup) > 0 {
        Err(NotImportable::Groups)
    } else if has_two_sites || ids.len() < students.len() {
        Err(NotImportable::Mixed)
    } else {
        Ok(!students.is_empty())
    }
}

/// `reports` has each student's feedback, in the order of the class.
pub fn files(class: &[Graded], reports: &[String], worth: &Worth) -> io::Result<[Vec<u8>; 2]> {
    let mut grades = String::new();
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (graded, report) in class.iter().zip(reports) {
        let Some(student) = &graded.submission.student else { continue };
        let points = worth.of(&graded.grade);
        let grade = if points.open > 0.0 { String::new() } else { points.earned.to_string() };
        if grades.is_empty() {
            grades += header(student.site);
        }
        grades += &row(student, &grade)?;
        if let Some(name) = feedback_name(student) {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(report.as_bytes())?;
        }
    }
    Ok([grades.into_bytes(), zip.finish()?.into_inner()])
}

/// Names the students whose grade is left empty, if there are any.
pub fn note_on_open_points(class: &[Graded], worth: &Worth) -> Option<String> {
    let open = class.iter().filter(|graded| worth.of(&graded.grade).open > 0.0);
    let students = open.flat_map(|graded| &graded.submission.student);
    let names: Vec<String> = students.map(|student| printable(&student.name)).collect();
    (!names.is_empty()).then(|| {
        let names = listed(names, "and");
        format!("note: {} has no grade for {names}; decide their open points first", NAMES[0])
    })
}

fn header(site: Site) -> &'static str {
    match site {
        Site::Moodle => "Identifier,Full name,Grade,Last modified (grade)\n",
        _ => "Student,ID,Section,Life\n",
    }
}

fn row(Student { name, id, site }: &Student, grade: &str) -> io::Result<String> {
    if *site != Site::Moodle {
        return spreadsheet_row(name, &[id, "", grade]);
    }
    Ok(format!("Participant {id},{}", spreadsheet_row(name, &[grade, "-"])?))
}

/// The site finds the student by this name. Canvas can only attach feedback to an uploaded file.
fn feedback_name(Student { name, id, site }: &Student) -> Option<String> {
    match site {
        Site::Moodle => Some(format!("{name}_{id}_assignsubmission_file/feedback.txt")),
        Site::Canvas { file_id: Some(file) } => Some(format!("{name}_{id}_{file}_feedback.txt")),
        _ => None,
    }
}
