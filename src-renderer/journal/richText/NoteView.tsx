import { Modal, Text, type TextProps } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { tradePath } from '#shared/journal/trades/paths.ts'
import { readLines, type Line, type Part } from '#shared/platform/markdown/lines.ts'
import { markerOf } from '#shared/platform/markdown/reading.ts'
import { TextLink } from '../../platform/ui/Links.tsx'
import { Picture } from '../../platform/ui/Picture.tsx'
import classes from './richText.module.css'

export function NotePicture({ hash }: { hash: string }) {
  const [isLarge, large] = useDisclosure()
  return (
    <>
      <button type="button" tabIndex={-1} className={classes.picture} onClick={large.open}>
        <Picture key={hash} hash={hash} alt="Pasted chart" />
      </button>
      {isLarge && (
        <Modal opened fullScreen title="Picture" onClose={large.close}>
          <Picture hash={hash} alt="Pasted chart" className={classes.large} />
        </Modal>
      )}
    </>
  )
}

export function TradeLink({ trade, label }: { trade: string; label: string }) {
  return <TextLink to={tradePath(trade)}>{label}</TextLink>
}

function PartView({ part }: { part: Part }) {
  if ('picture' in part) return <NotePicture hash={part.picture} />
  if ('trade' in part) return <TradeLink {...part} />
  const text = part.italic ? <em>{part.text}</em> : part.text
  return part.bold ? <strong>{text}</strong> : text
}

function LineView({ line }: { line: Line }) {
  const marker = markerOf(line)
  const parts = line.parts.map((part, index) => <PartView key={index} part={part} />)
  if (!marker) return <p data-heading={line.style === 'heading' || undefined}>{parts}</p>
  return (
    <p className={classes.item} style={{ marginInlineStart: `${line.depth * 1.4}em` }}>
      <span>{marker}</span>
      <span>{parts}</span>
    </p>
  )
}

/** A note with its formatting, where it is only read. */
export function NoteView({ text, ...style }: TextProps & { text: string }) {
  return (
    <Text component="div" size="sm" dir="auto" className={classes.note} {...style}>
      {readLines(text).map((line, index) => (
        <LineView key={index} line={line} />
      ))}
    </Text>
  )
}
