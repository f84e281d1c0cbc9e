import { Group, Stack, Text } from "@mantine/core";
import { t } from "i18next";
import { CircleCheck, MessageCircle } from "lucide-react";
import type { Opinion, Question } from "../../backend/backend";
import { nameOf } from "../../company/people";
import { Card } from "../../parts/Card";
import { Face } from "../../parts/Face";
import { Fold } from "../../parts/Fold";
import { Section } from "../../parts/Page";
import { Bullets, Captioned } from "../../parts/Captioned";
import { Status } from "../../parts/Status";
import { dotted, list } from "../../text/format";
import { useGoal } from "./useGoal";

export function Questions() {
  const { questions } = useGoal();
  if (questions.length === 0) return null;
  return (
    <Section title={t("questions.title")}>
      {questions.map((question) => (
        <QuestionCard key={question.id} question={question} />
      ))}
    </Section>
  );
}

function QuestionCard({ question }: { question: Question }) {
  const { company } = useGoal();
  const { committee, decision, against } = question;
  const name = (id: string) => nameOf(company, id);
  const origin = [
    t("questions.askedBy", { name: name(question.asked_by) }),
    against && t("questions.against", { name: name(against) }),
    question.matters.length > 0 && t("questions.matters", { matters: list(question.matters) }),
    committee && t("questions.committee", { names: list(committee.members.map(name)) }),
  ];
  return (
    <Card component="article">
      <Group wrap="nowrap" align="start">
        <Stack gap={2} flex={1}>
          <Text fw={600} className="verbatim">
            {question.text}
          </Text>
          <Text size="xs" c="dimmed">
            {dotted(...origin)}
          </Text>
        </Stack>
        {decision ? (
          <Status pill sign={["done", CircleCheck]} label={t("questions.decidedBy", { name: decision.by })} />
        ) : (
          <Status pill sign={["quiet", MessageCircle]} label={t("questions.open")} />
        )}
      </Group>
      <Captioned caption={t("questions.decision")}>{decision?.answer}</Captioned>
      <Captioned caption={t("questions.reasons")}>{decision?.reasons}</Captioned>
      <Bullets
        caption={t(decision ? "questions.alternatives" : "questions.options")}
        items={decision?.alternatives ?? question.options}
      />
      <Opinions caption={t("questions.dissent")} opinions={decision?.dissent ?? []} />
      {(question.evidence || question.risk || committee) && (
        <Fold label={t(committee ? "questions.discussion" : "questions.background")}>
          <Captioned caption={t("decision.evidence")}>{question.evidence}</Captioned>
          <Captioned caption={t("decision.risk")}>{question.risk}</Captioned>
          {committee?.rounds.map((opinions, index) => (
            <Opinions key={index} caption={t("questions.round", { number: index + 1 })} opinions={opinions} />
          ))}
        </Fold>
      )}
    </Card>
  );
}

function Opinions({ caption, opinions }: { caption: string; opinions: Opinion[] }) {
  const { company } = useGoal();
  if (opinions.length === 0) return null;
  return (
    <Captioned caption={caption}>
      {opinions.map(({ member, backs, reasons }) => (
        <Group key={member} gap="xs" wrap="nowrap" align="start">
          <Face name={nameOf(company, member)} size={22} />
          <div>
            <Text size="sm" fw={540}>
              {t("questions.backs", { name: nameOf(company, member), option: backs })}
            </Text>
            <Text size="sm" c="dimmed" className="verbatim">
              {reasons}
            </Text>
          </div>
        </Group>
      ))}
    </Captioned>
  );
}
