import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { groupKinds } from "../../features/group/kinds";
import { PurposeArt } from "../../features/group/PurposeArt";
import { makeGroup } from "../../features/group/useGroup";
import { PageTitle } from "../../features/page/PageTitle";
import { Pending } from "../../features/request/Failure";
import { Form } from "../../features/request/Form";
import { t } from "../../lib/i18n";
import { Link, Redirect, useNavigate, useSearchParams } from "../../lib/router";
import { type MyGroups, myGroupsQuery } from "../../session/groups";
import { useMe, useSite } from "../../session/site";
import { ButtonLink } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Icon } from "../../ui/Icon";
import { Empty } from "../../ui/States";
import "./GroupsPage.css";

/** My groups, and the form that makes another. */
export default function GroupsPage(): ReactElement {
  const me = useMe();
  const mayMake = useSite((site) => site.mayMakeGroup);
  const { data, error, refetch } = useQuery(myGroupsQuery);
  const only = me?.managed && data?.groups[0];
  if (only) return <Redirect replace to={`/groups/${only.id}`} />;
  return (
    <>
      <PageTitle>{t("groups.title")}</PageTitle>
      {data ? (
        <>
          {data.groups.length > 0 && <GroupList groups={data.groups} />}
          {mayMake ? (
            <MakeGroup usual={data.groups.findLast(({ leads }) => leads)?.kind} />
          ) : (
            data.groups.length === 0 && <NoGroups />
          )}
          <ButtonLink className="groups-tournaments" icon="trophy" to="/tournaments">
            {t("tournaments.title")}
          </ButtonLink>
        </>
      ) : (
        <Pending error={error} onRetry={refetch} />
      )}
    </>
  );
}

function GroupList({ groups }: { groups: MyGroups["groups"] }): ReactElement {
  return (
    <ul className="group-list">
      {groups.map(({ id, name, kind, leads }) => (
        <li key={id}>
          <Link to={`/groups/${id}`}>
            <PurposeArt purpose={kind} />
            <span>
              <bdi>{name}</bdi> <small>{t("groups.role", { leads })}</small>
            </span>
            <Icon name="next" />
          </Link>
        </li>
      ))}
    </ul>
  );
}

function NoGroups(): ReactElement {
  const guest = useMe()?.guest;
  return (
    <Empty title={t("groups.none.title")} text={t(guest ? "groups.none.guest" : "groups.none.text")}>
      {guest && (
        <ButtonLink variant="primary" icon="star" to="/register?next=/groups">
          {t("account.guest.register")}
        </ButtonLink>
      )}
    </Empty>
  );
}

type Kind = (typeof groupKinds)[number];

/** The kind decides who sees the children's names, so none is picked for someone who has never led a group. */
function MakeGroup({ usual }: { usual: Kind | undefined }): ReactElement {
  // The address holds the picked card, for Back, a reload and the link from a site's setup.
  const [query, setQuery] = useSearchParams();
  const kind = groupKinds.find((kind) => kind === query.get("kind")) ?? usual;
  return (
    <section className="card group-maker">
      <h2>{t("groups.make.title")}</h2>
      <p>{t("groups.make.text")}</p>
      <div className="group-kinds" role="radiogroup" aria-label={t("groups.make.kind")}>
        {groupKinds.map((each) => (
          <label key={each}>
            <input
              className="covering"
              type="radio"
              name="kind"
              checked={each === kind}
              onChange={() => setQuery({ kind: each }, { replace: true })}
            />
            <PurposeArt purpose={each} />
            <span>
              {each === kind && <Icon name="check" />}
              {t(`groups.kind.${each}`)}
            </span>
          </label>
        ))}
      </div>
      {kind && <NameGroup kind={kind} />}
    </section>
  );
}

function NameGroup({ kind }: { kind: Kind }): ReactElement {
  const navigate = useNavigate();

  async function make({ name }: { name: string }): Promise<void> {
    const group = await makeGroup(name, kind);
    navigate(`/groups/${group.id}/players`);
  }

  return (
    <Form names={["name"]} send={make} action={t("groups.make.action", { kind })}>
      {(errors) => (
        <Field
          name="name"
          autoComplete="off"
          label={t("groups.make.name")}
          hint={t("groups.make.hint", { kind })}
          error={errors.name}
        />
      )}
    </Form>
  );
}
