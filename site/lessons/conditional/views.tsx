// The tree and the two-way table. Python supplies each count, its text and its role.
import type { VNode } from "preact";
import type { CountNode, TwoWayDetails } from "../../generated/schemas.ts";

interface Props {
  details: TwoWayDetails;
}

const ROLE_DESCRIPTIONS: Partial<Record<CountNode["role"], string>> = {
  numerator: " (counted)",
  denominator: " (counted out of)",
};

function Count({ node }: { node: CountNode }): VNode {
  return (
    <b>
      {node.text}
      <span class="visually-hidden">{ROLE_DESCRIPTIONS[node.role]}</span>
    </b>
  );
}

function TreeNode({ node, children }: { node: CountNode; children?: VNode }): VNode {
  return (
    <li>
      <small class="branch-rate">{node.rate_text}</small>
      <div class="tree-node" data-role={node.role}>
        <Count node={node} />
        <bdi>{node.label}</bdi>
      </div>
      {children}
    </li>
  );
}

export function FrequencyTree({ details: { total, rows, cells } }: Props): VNode {
  return (
    <section class="frequency-tree computed" aria-label="The tree">
      <div class="tree-node" data-role={total.role}>
        <Count node={total} />
        <bdi>{total.label}</bdi>
      </div>
      <ul>
        {rows.map((row, rowIndex) => (
          <TreeNode key={rowIndex} node={row}>
            <ul>
              {cells.slice(2 * rowIndex, 2 * rowIndex + 2).map((cell, index) => (
                <TreeNode key={index} node={cell} />
              ))}
            </ul>
          </TreeNode>
        ))}
      </ul>
    </section>
  );
}

export function TwoWayTable({ details: { total, rows, columns, cells } }: Props): VNode {
  const renderRow = (label: string, nodes: CountNode[]) => (
    <tr>
      <th scope="row">{label}</th>
      {nodes.map((node, index) => (
        <td key={index} data-role={node.role}>
          <Count node={node} />
        </td>
      ))}
    </tr>
  );
  return (
    <table class="two-way-table computed">
      <caption class="visually-hidden">The two-way table</caption>
      <thead>
        <tr>
          <td />
          {[...columns.map(({ label }) => label), "total"].map((label, index) => (
            <th key={index} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) =>
          renderRow(row.label, [...cells.slice(2 * index, 2 * index + 2), row]),
        )}
        {renderRow("total", [...columns, total])}
      </tbody>
    </table>
  );
}
