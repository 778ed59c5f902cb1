package games.hanoi.tower

import android.app.backup.BackupAgent
import android.app.backup.BackupDataInput
import android.app.backup.BackupDataOutput
import android.app.backup.FullBackupDataOutput
import android.os.ParcelFileDescriptor
import java.io.File

/** Android backs up nothing of an app with over 25 MB, and the backup rules cannot name files by a pattern. */
class SavesBackup : BackupAgent() {
  override fun onFullBackup(output: FullBackupDataOutput) {
    for (file in File(applicationInfo.dataDir, "saves").walk()) {
      if (file.isFile && !isSpareCopy(file)) fullBackupFile(file, output)
    }
  }

  /** The game writes a missing copy again. Two that differ are both kept, since either may be the good one. */
  private fun isSpareCopy(file: File): Boolean {
    if (!file.name.startsWith("history-") || !file.name.endsWith("-b.json")) return false
    val first = File(file.path.removeSuffix("-b.json") + "-a.json")
    return first.isFile && withoutSequenceNumber(first) == withoutSequenceNumber(file)
  }

  private fun withoutSequenceNumber(file: File) = file.readText().replaceFirst(Regex("\"seq\":[0-9]+"), "")

  // These two are for key-value backups, which the manifest turns off.
  override fun onBackup(oldState: ParcelFileDescriptor?, data: BackupDataOutput?, newState: ParcelFileDescriptor?) {}

  override fun onRestore(data: BackupDataInput?, appVersionCode: Int, newState: ParcelFileDescriptor?) {}
}
