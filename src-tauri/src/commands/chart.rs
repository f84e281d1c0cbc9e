//! The org chart editor.

use bureau_office::chart::{ChartPicture, ChartVersion, CompanyEdit, LiveWork};
use bureau_office::{Company, CompanyId, Error, Money, SavedCompany};
use bureau_words::pick;
use tauri::AppHandle;

use super::Premises;
use super::dialogs::{file_name, save};
use crate::dialog::files;

/// Gives the company's warnings.
#[tauri::command]
#[specta::specta]
pub async fn edit_company(premises: Premises<'_>, id: CompanyId, edit: CompanyEdit) -> Result<Vec<String>, Error> {
    premises.office()?.edit_company(id, edit).await
}

/// The company as it would be without these employees. Nothing is saved, so the editor can undo it like any edit.
#[tauri::command]
#[specta::specta]
pub async fn company_without(mut company: Company, employees: Vec<String>) -> Company {
    employees.iter().for_each(|id| company.remove_employee(id));
    company
}

#[tauri::command]
#[specta::specta]
pub async fn chart_versions(premises: Premises<'_>, company: CompanyId) -> Result<Vec<ChartVersion>, Error> {
    premises.office()?.chart_versions(company)
}

#[tauri::command]
#[specta::specta]
pub async fn chart_version(premises: Premises<'_>, company: CompanyId, version: u32) -> Result<Company, Error> {
    premises.office()?.chart_version(company, version)
}

#[tauri::command]
#[specta::specta]
pub async fn restore_chart(premises: Premises<'_>, company: CompanyId, version: u32) -> Result<SavedCompany, Error> {
    premises.office()?.restore_chart(company, version).await
}

#[tauri::command]
#[specta::specta]
pub async fn live_work(premises: Premises<'_>, company: CompanyId) -> Result<LiveWork, Error> {
    premises.office()?.live_work(company)
}

#[tauri::command]
#[specta::specta]
pub async fn employee_costs(premises: Premises<'_>, company: CompanyId) -> Result<Vec<(String, Money)>, Error> {
    premises.office()?.employee_costs(company)
}

#[tauri::command]
#[specta::specta]
pub async fn draft_team(
    premises: Premises<'_>,
    payer: Option<CompanyId>,
    description: String,
) -> Result<Company, Error> {
    premises.office()?.draft_team(payer, &description).await
}

/// Gives the path that was written.
#[tauri::command]
#[specta::specta]
pub async fn save_chart_as(app: AppHandle, title: String, picture: ChartPicture) -> Result<Option<String>, Error> {
    let ending = picture.ending();
    let dialog = files(&app, pick("Save the org chart", "保存组织架构图")).add_filter(ending.to_uppercase(), &[ending]);
    save(dialog.set_file_name(file_name(&title, ending)), |path| picture.write(path))
}
