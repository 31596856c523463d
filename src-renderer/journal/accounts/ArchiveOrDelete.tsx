import { Button, Group } from '@mantine/core'
import { useNavigate } from 'react-router-dom'
import type { Account } from '#shared/journal/accounts/account.ts'
import { useClient } from '../../platform/api/queries.ts'
import { isolated } from '../../platform/ui/isolated.ts'
import { Panel } from '../../platform/ui/Page.tsx'
import { Hint } from '../../platform/ui/Texts.tsx'
import { toast, toastWithUndo } from '../../platform/ui/toasts.tsx'
import { useAction } from '../../platform/ui/useAction.ts'

export function ArchiveOrDelete({ account: { id, name, archived } }: { account: Account }) {
  const [call, navigate] = [useClient(), useNavigate()]
  const archiving = useAction(
    'Account Not Changed',
    () => call('accounts.update', { id, archived: !archived }),
    (saved) => toast(saved.archived ? 'Account Archived' : 'Account Back in Use', isolated(name)),
  )
  const undo = () => call('accounts.restore', { id }).then(() => toast('Undone', isolated(name)))
  const deleting = useAction(
    'Account Not Deleted',
    () => call('accounts.delete', { id }),
    () => {
      toastWithUndo('Account Deleted', `${isolated(name)} is in Trash.`, undo)
      return navigate('/accounts', { replace: true })
    },
  )
  return (
    <Panel title="Archive or Delete">
      <Hint mb="sm">
        An archived account counts only when you pick it. A deleted one goes to Trash with its trades, and so
        does whatever its terminal still sends.
      </Hint>
      <Group gap="xs">
        <Button variant="default" {...archiving.buttonProps()}>
          {archived ? 'Unarchive' : 'Archive'}
        </Button>
        <Button variant="default" {...deleting.buttonProps()}>
          Delete Account
        </Button>
      </Group>
    </Panel>
  )
}
