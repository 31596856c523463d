// Which of a file's other columns go into the trader's own fields.
import { ownIdOf, type OwnId } from '#shared/journal/fields/ownIds.ts'
import { LONGEST_FIELD_NAME } from '#shared/journal/ownFields/calls.ts'
import type { OwnType } from '#shared/journal/ownFields/definition.ts'
import { sameLabel } from '#shared/platform/text/words.ts'
import type { FileField, ReadingChoices } from '../reading/statement.ts'

const MOST_OFFERED = 200

interface Column {
  heading: string
  /** Of a new field. By default, the heading. */
  name?: string
  type: OwnType
  samples: string[]
  /** The file itself shows that it is a field, as Pipbook's and TradeZella's exports do. */
  isField?: boolean
  wasTags?: boolean
}

export class FileFields {
  readonly list: FileField[] = []
  #choices: ReadingChoices
  #declined: string[]
  /** By field, the spelling of each choice under its lower case. */
  #spellings = new Map<string, Map<string, string>>()

  /** `mappingId` is that of the file's headings. */
  constructor(choices: ReadingChoices, mappingId = '') {
    this.#choices = choices
    this.#declined = choices.declinedFields?.[mappingId] ?? []
  }

  /** A column is taken if the trader says so, or if it has the name of one of their fields. */
  offer({ heading, name: wanted = heading, type, samples, isField, wasTags }: Column): FileField {
    const earlier = this.list.find((field) => sameLabel(field.heading, heading))
    if (earlier) return earlier
    const { own = [], builtInNames = [] } = this.#choices.journalFields ?? {}
    const isUsed = (name: string) =>
      [...builtInNames, ...this.list.map((field) => field.name)].some((used) => sameLabel(used, name))
    const short = wanted.slice(0, LONGEST_FIELD_NAME).trim()
    let name = short
    for (let count = 2; isUsed(name); count++) name = `${short.slice(0, LONGEST_FIELD_NAME - 5)} (${count})`
    // A field that has been renamed keeps the id of its first name.
    const held =
      own.find((field) => sameLabel(field.name, name)) ??
      own.find(({ id }) => id.replace(/~\d+$/, '') === ownIdOf(name) && !this.#has(id))

    const [, said] = Object.entries(this.#choices.fields ?? {}).find(([one]) => sameLabel(one, heading)) ?? []
    const isUsual = (held ? !held.retired : Boolean(isField)) && !this.#declined.includes(heading)
    const isTaken = said ? said !== 'no' : isUsual
    const field: FileField = {
      heading,
      name: held?.name ?? name,
      type: held?.type ?? (said && said !== 'yes' && said !== 'no' ? said : type),
      samples: [...new Set(samples)].slice(0, 3).map((sample) => sample.slice(0, 60)),
      isNew: !held,
      isTaken,
      id: held?.id ?? this.#freeId(name),
      choices: [],
      wasTags,
    }
    this.#spellings.set(heading, new Map(held?.spellings))
    this.list.push(field)
    return field
  }

  /** A choice as the field already spells it. The first ones are offered on other trades too. */
  spell(field: FileField, choice: string): string {
    const spellings = this.#spellings.get(field.heading)
    const known = spellings?.get(choice.toLowerCase())
    if (known !== undefined) return known
    spellings?.set(choice.toLowerCase(), choice)
    if (field.choices.length < MOST_OFFERED) field.choices.push(choice)
    return choice
  }

  #has(id: string): boolean {
    return this.list.some((field) => field.isTaken && field.id === id)
  }

  /** The id that `defineField` will give it. */
  #freeId(name: string): OwnId {
    const isUsed = (id: string) => this.#has(id) || this.#choices.journalFields?.usedIds.includes(id)
    let attempt = 1
    while (isUsed(ownIdOf(name, attempt))) attempt++
    return ownIdOf(name, attempt)
  }
}
