import { useQueries, useQuery } from "@tanstack/react-query";
import { t } from "i18next";
import { queries } from "../../backend/queries";
import { findEmployee, nameOf } from "../../company/people";
import { useCompany } from "../../company/useCompany";

/** A department's people are not on this company's chart. Their ids begin with that of its coordinator, and a slash. */
export function useWhoIs(): (id: string) => string {
  const { saved } = useCompany();
  const companies = useQuery(queries.companies()).data ?? [];
  const placed = new Set(saved.employees.map((one) => one.department?.toLowerCase()));
  const departments = useQueries({
    queries: companies.filter(({ name }) => placed.has(name.toLowerCase())).map(({ id }) => queries.company(id)),
  });
  return (id) => {
    const [coordinator = id, within] = id.split("/");
    if (within === undefined || findEmployee(saved, id)) return nameOf(saved, id);
    const name = findEmployee(saved, coordinator)?.department;
    const department = departments.find(({ data }) => data?.company.name.toLowerCase() === name?.toLowerCase())?.data
      ?.company;
    return t("costs.inDepartment", {
      name: department ? nameOf(department, within) : within,
      department: name ?? nameOf(saved, coordinator),
    });
  };
}
