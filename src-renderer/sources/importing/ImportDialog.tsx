import { Button, Group, Modal, Progress, Stack, Text } from '@mantine/core'
import { useEffect, useRef, type ReactNode } from 'react'
import { counted } from '#shared/platform/text/words.ts'
import { dotted } from '../../platform/ui/isolated.ts'
import { Problem } from '../../platform/ui/States.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { ChooseFile, ChooseFileButton } from './ChooseFile.tsx'
import { FieldOffer } from './FieldOffer.tsx'
import { ImportChoicesForm } from './ImportChoicesForm.tsx'
import { AccountFigures, Warnings } from './ImportFigures.tsx'
import { closeImport, confirmImport, nextFile, useImportFlow, type Step } from './importFlow.ts'
import { QuestionCard } from './QuestionCard.tsx'
import { TablePreview } from './TablePreview.tsx'

const TITLES: Record<Step['name'], string> = {
  choosing: 'Import a statement',
  reading: 'Reading the file',
  preview: 'Check before importing',
  saving: 'Importing',
  done: 'Import complete',
  failed: 'This file was not imported',
}

/** `leave` names the button that leaves this file, where no other is waiting. */
function Buttons({ leave, primary, children }: { leave: string; primary?: boolean; children?: ReactNode }) {
  const waiting = useImportFlow((flow) => flow.waiting.length)
  return (
    <Group className="form-foot" justify="flex-end" gap="xs" mx="-lg" mb="-lg" px="lg" py="sm">
      {waiting > 0 && <Hint mr="auto">{counted(waiting, 'more file')} waiting</Hint>}
      <Button
        variant={primary ? 'filled' : 'default'}
        onClick={nextFile}
        data-autofocus={primary || undefined}
      >
        {waiting === 0 ? leave : leave === 'Cancel' ? 'Skip This File' : 'Next File'}
      </Button>
      {children}
    </Group>
  )
}

function StepContent({ step }: { step: Step }) {
  switch (step.name) {
    case 'choosing':
      return <ChooseFile />
    case 'reading':
    case 'saving':
      return (
        <>
          <Progress aria-label={TITLES[step.name]} value={Math.round(step.fraction * 100)} animated />
          <Buttons leave="Cancel" />
        </>
      )
    case 'preview': {
      const { preview, busy, problem } = step
      const isOpen = Boolean(preview.question) || preview.questions.some((one) => !(one.answer ?? one.likely))
      const isNews = preview.accounts.some(
        (line) => line.imported + line.updated + line.newCashEntries + line.inTrash > 0,
      )
      return (
        <>
          {preview.questions.map((question) => (
            <QuestionCard key={question.id} question={question} />
          ))}
          <Warnings warnings={problem ? [problem] : preview.warnings.map(({ text }) => text)} />
          {preview.accounts.map((line) => (
            <AccountFigures key={line.account.id} line={line} />
          ))}
          {!isNews && !isOpen && <Text size="sm">Every trade in this file is already in your journal.</Text>}
          <ImportChoicesForm preview={preview} />
          {preview.fields && <FieldOffer fields={preview.fields} />}
          <TablePreview preview={preview} />

          <Buttons leave="Cancel">
            <Button
              loading={busy}
              disabled={isOpen || Boolean(problem)}
              onClick={confirmImport}
              data-autofocus
            >
              Import
            </Button>
          </Buttons>
        </>
      )
    }
    case 'done':
      return (
        <>
          <Warnings warnings={step.result.warnings.map(({ text }) => text)} />
          {step.result.accounts.map((line) => (
            <AccountFigures key={line.account.id} line={line} />
          ))}

          <Buttons leave="Done" primary />
        </>
      )
    case 'failed':
      return (
        <>
          <Problem>{step.message}</Problem>
          <Hint>
            {step.whileSaving
              ? 'Any trades saved so far are kept. Import the file again to add the rest.'
              : 'Nothing was changed.'}
          </Hint>
          <Buttons leave="Close">
            <ChooseFileButton>Choose Another File</ChooseFileButton>
          </Buttons>
        </>
      )
  }
}

export default function ImportDialog() {
  const { step, file } = useImportFlow()
  // Each step brings new buttons, and the focus goes to the one that leads on.
  const content = useRef<HTMLDivElement>(null)
  const stepName = step?.name
  useEffect(() => {
    if (stepName)
      content.current?.querySelector<HTMLElement>('[data-autofocus]:enabled')?.focus({ preventScroll: true })
  }, [stepName])
  if (!step) return null
  const format = step.name === 'preview' && step.preview.accounts.length > 0 && step.preview.format
  return (
    <Modal
      opened
      onClose={closeImport}
      title={TITLES[step.name]}
      size={step.name === 'choosing' || step.name === 'failed' ? 600 : 780}
      padding="lg"
      zIndex={250}
      closeOnEscape={step.name !== 'saving'}
    >
      <Stack ref={content}>
        {file && <Hint className="prose">{dotted([file.name, format])}</Hint>}
        <StepContent step={step} />
      </Stack>
    </Modal>
  )
}
